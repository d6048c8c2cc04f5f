#include "report/survey_text.hpp"

#include <algorithm>
#include <utility>

#include "report/case_text.hpp"
#include "report/vote_text.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

/// {0} is the count of files, and {1} the cause for the first.
std::string_view wording_of(Skip skip) {
  switch (skip) {
    case Skip::other_site:
      return "Not judged: {0} for 백준 or another site.";
    case Skip::sql:
      return "Not judged: {0} in SQL.";
    case Skip::other_language:
      return "Not judged: {0} in a language that the judge lacks.";
    case Skip::no_problem:
      return "Not judged: {0} with no page, problem folder or judge-problem comment.";
    case Skip::no_toolchain:
      return "Not judged: {0} without a toolchain. For one, {1}.";
    default:
      return "Not judged: {0} that the judge refuses. For one, {1}.";
  }
}

void add_skips(const Survey& survey, Words& sentences) {
  std::map<Skip, std::vector<const ComparedSolution*>> skipped;
  for (const auto* solution : survey.solutions()) {
    if (solution->skip != Skip::none) skipped[solution->skip].push_back(solution);
  }
  for (const auto& [skip, files] : skipped) {
    sentences.push_back(fmt::format(fmt::runtime(wording_of(skip)), counted(files.size(), "file"),
                                    files.front()->skipped_because));
  }
}

struct Tally {
  void add(const ComparedSolution& solution, const ProblemLabel& problem) {
    const auto verdict = solution.verdict();
    if (verdict == Verdict::skip) return;
    ++judged;
    failed += solution.surprising() ? 1 : 0;
    incomplete += verdict == Verdict::incomplete ? 1 : 0;
    recalled += solution.is_recalled ? 1 : 0;
    if (is_failure(verdict)) return;
    only_examples += problem.is_only_a_page ? 1 : 0;
    const auto evidence = solution.evidence();
    sampled += evidence.has(Gap::sampled) ? 1 : 0;
    const auto is_unusual = [&](const auto& gap) {
      return gap.first != Gap::sampled &&
             (gap.first != Gap::no_reference || !problem.is_only_a_page);
    };
    with_other_gaps += std::ranges::any_of(evidence.gaps, is_unusual) ? 1 : 0;
  }

  std::size_t judged = 0;
  std::size_t failed = 0;
  std::size_t incomplete = 0;
  std::size_t recalled = 0;
  std::size_t only_examples = 0;
  std::size_t sampled = 0;
  std::size_t with_other_gaps = 0;
};

std::string surprise_text(const ComparedSolution& solution, const ProblemLabel& problem,
                          const Screen& screen) {
  auto text = screen.paragraph(fmt::format("✗ {} got {}, not {}.", solution.run.file,
                                           code_of(solution.verdict()), code_of(solution.expected)),
                               0, Tone::bad);
  if (const auto* failure = solution.failure()) {
    auto brief = *failure;
    brief.output.clear();
    text += failure_text(brief, problem.signature, screen);
  }
  if (!solution.run.compiled) text += screen.excerpt(solution.run.compiler_text, 5, "    ");
  if (!solution.repeat_command.empty()) text += "    " + printable(solution.repeat_command) + '\n';
  return text + '\n';
}

}  // namespace

Words survey_summary(const Survey& survey) {
  Tally tally;
  std::size_t problems = 0;
  std::size_t disputed = 0;
  for (const auto& comparison : survey.problems) {
    for (const auto& solution : comparison.solutions) tally.add(solution, comparison.problem);
    problems += comparison.count(Verdict::skip) < comparison.solutions.size() ? 1 : 0;
    disputed += comparison.vote.disagreements.empty() ? 0 : 1;
  }
  Words sentences{fmt::format(
      "Judged {} of {}: {} failed, {} as expected, {} not fully checked.",
      counted(tally.judged, "solution"), counted(problems, "problem"), with_commas(tally.failed),
      with_commas(tally.judged - tally.failed - tally.incomplete), with_commas(tally.incomplete))};
  const auto tell = [&](std::string_view wording, std::size_t count, std::string_view noun) {
    if (count > 0) sentences.push_back(fmt::format(fmt::runtime(wording), counted(count, noun)));
  };
  tell("The answers differ on {}.", disputed, "problem");
  tell("For {}, only the page's examples have answers.", tally.only_examples, "file");
  tell("For {}, the inputs were a sample. A larger --budget tries more.", tally.sampled, "file");
  tell("For {}, something else was not checked; the reports say what.", tally.with_other_gaps,
       "file");
  add_skips(survey, sentences);
  tell("Unchanged, and so not judged again: {}.", tally.recalled, "file");
  return sentences;
}

std::string survey_text(const Survey& survey, const Screen& screen) {
  std::string against_references;
  std::string failures;
  std::string disagreements;
  for (const auto& comparison : survey.problems) {
    const auto add = [&](std::string& part, const std::string& text) {
      if (!text.empty())
        part += screen.paragraph(problem_heading(comparison.problem), 0, Tone::strong) + text;
    };
    std::string surprises;
    for (const auto& solution : comparison.solutions) {
      if (solution.surprising()) surprises += surprise_text(solution, comparison.problem, screen);
    }
    add(failures, surprises);
    if (comparison.vote.disagreements.empty()) continue;
    add(against_references, vote_text(comparison, true, screen));
    add(disagreements, vote_text(comparison, false, screen));
  }
  auto text = against_references + failures + disagreements;
  for (auto tone = tone_of(survey.verdict()); const auto& sentence : survey_summary(survey))
    text += screen.paragraph(sentence, 0, std::exchange(tone, Tone::plain));
  return text;
}

}  // namespace judge::report
