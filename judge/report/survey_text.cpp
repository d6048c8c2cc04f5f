#include "report/survey_text.hpp"

#include <algorithm>
#include <utility>

#include "report/case_text.hpp"
#include "report/comparison_text.hpp"
#include "report/counts.hpp"
#include "report/vote_text.hpp"

namespace judge::report {
namespace {

Message file_count(std::size_t count) { return say_n(count, "{count} file", "{count} files"); }

/// `cause` is that of the first file.
Message skip_sentences(Skip skip, const Message& files, const Message& cause) {
  switch (skip) {
    case Skip::other_site:
      return say("Not judged: {files} for 백준 or another site.", files);
    case Skip::sql:
      return say("Not judged: {files} in SQL.", files);
    case Skip::other_language:
      return say("Not judged: {files} in a language that the judge lacks.", files);
    case Skip::no_problem:
      return say("Not judged: {files} with no page, problem folder or judge-problem comment.",
                 files);
    case Skip::no_toolchain:
      return say("Not judged: {files} without a toolchain. For one, {cause}.", files, cause);
    default:
      return say("Not judged: {files} that the judge refuses. For one, {cause}.", files, cause);
  }
}

void add_skips(const Survey& survey, Messages& summary) {
  std::map<Skip, std::vector<const ComparedSolution*>> skipped;
  for (const auto* solution : survey.solutions()) {
    if (solution->skip != Skip::none) skipped[solution->skip].push_back(solution);
  }
  for (const auto& [skip, files] : skipped) {
    summary.push_back(
        skip_sentences(skip, file_count(files.size()), files.front()->skipped_because));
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
  auto text = screen.paragraph("✗ " + surprise_sentence(solution), 0, Tone::bad);
  if (const auto* failure = solution.failure()) {
    auto brief = *failure;
    brief.output = {};
    text += failure_text(brief, problem.signature, screen);
  }
  if (!solution.run.compiled) text += screen.excerpt(solution.run.compiler_text, 5, "    ");
  if (!solution.repeat_command.empty()) text += "    " + printable(solution.repeat_command) + '\n';
  return text + '\n';
}

}  // namespace

Messages survey_summary(const Survey& survey) {
  Tally tally;
  std::size_t problems = 0;
  std::size_t disputed = 0;
  for (const auto& comparison : survey.problems) {
    for (const auto& solution : comparison.solutions) tally.add(solution, comparison.problem);
    problems += comparison.count(Verdict::skip) < comparison.solutions.size() ? 1 : 0;
    disputed += comparison.vote.disagreements.empty() ? 0 : 1;
  }
  Messages summary{say_n(tally.judged,
                         "Judged {count} solution of {problems}: {failed} failed, {expected} as "
                         "expected, {incomplete} not fully checked.",
                         "Judged {count} solutions of {problems}: {failed} failed, {expected} as "
                         "expected, {incomplete} not fully checked.",
                         problem_count(problems), with_commas(tally.failed),
                         with_commas(tally.judged - tally.failed - tally.incomplete),
                         with_commas(tally.incomplete))};
  if (disputed > 0)
    summary.push_back(say("The answers differ on {problems}.", problem_count(disputed)));
  if (tally.only_examples > 0)
    summary.push_back(say("For {files}, only the page's examples have answers.",
                          file_count(tally.only_examples)));
  if (tally.sampled > 0)
    summary.push_back(say("For {files}, the inputs were a sample. A larger --budget tries more.",
                          file_count(tally.sampled)));
  if (tally.with_other_gaps > 0)
    summary.push_back(say("For {files}, something else was not checked; the reports say what.",
                          file_count(tally.with_other_gaps)));
  add_skips(survey, summary);
  if (tally.recalled > 0)
    summary.push_back(
        say("Unchanged, and so not judged again: {files}.", file_count(tally.recalled)));
  return summary;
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
