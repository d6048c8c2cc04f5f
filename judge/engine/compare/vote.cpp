#include "engine/compare/vote.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "engine/core/building.hpp"
#include "engine/core/grading.hpp"
#include "engine/core/selection.hpp"
#include "engine/library.hpp"
#include "engine/sweep/verification.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

using Voters = std::vector<const ComparedSolution*>;

/// Some files of one problem, built.
class Panel {
 public:
  Panel(const Problem& problem, const Words& files, Settings settings) {
    settings.debug = false;
    for (const auto& file : files) plans_.emplace_back(problem, file, settings, false);
    builds_ = build_all(problem, settings, plans_);
    builds_.problem.hints.add_examples(load_stored_cases(problem, ""));
  }

  [[nodiscard]] const std::vector<BuiltSolution>& files() const { return builds_.solutions; }

  /// The problem with that file as its reference. Empty if it cannot be one.
  [[nodiscard]] std::optional<BuiltProblem> led_by(std::size_t witness) const {
    const auto& program = files()[witness].program;
    auto built = builds_.problem;
    if (!program || !gives_whole_answers(built.problem, program->file)) return std::nullopt;
    set_reference(built, plans_[witness].plain, *program);
    return built;
  }

  /// What each file says. A C file's list is read for as long as the case's answer.
  [[nodiscard]] Disagreement poll(const Case& asked) const {
    const auto& built = builds_.problem;
    const auto limits = built.limits_for(false);
    Rules rules(built);
    Disagreement found{.asked = {.input = asked.input, .large = asked.large}};
    auto& opinions = found.opinions;
    for (const auto& voter : files()) {
      const auto& solution = voter.solution;
      const auto seen = call_fresh(
          *solution.plain, solution.request(asked.input.text(), asked.expected.text()), limits);
      const auto breach = breach_of(seen, limits);
      Opinion own{breach ? breach->verdict : Verdict::ac,
                  breach ? Value{} : parse_answer(seen.answer)};
      const auto same = std::ranges::find_if(
          opinions, [&](const Opinion& held) { return are_alike(held, own, asked, rules); });
      (same != opinions.end() ? *same : opinions.emplace_back(std::move(own)))
          .files.push_back(voter.file);
    }
    std::ranges::sort(opinions, {}, [](const Opinion& opinion) {
      return std::pair(-std::ssize(opinion.files), opinion.files.front());
    });
    found.may_be_invalid = !built.problem.unread.empty() || outgrows_type(opinions);
    return found;
  }

 private:
  bool are_alike(const Opinion& held, Opinion other, const Case& asked, Rules& rules) const {
    if (held.verdict != other.verdict) return false;
    if (to_text(held.answer) == to_text(other.answer)) return true;
    auto expected = held.answer;
    return !conform(expected, builds_.problem.problem.signature.result, "") &&
           rules.check({.input = asked.input, .expected = expected}, other.answer)
               .diagnosis.empty();
  }

  /// A page seldom says that the answer fits an int, though its tests keep to that.
  [[nodiscard]] bool outgrows_type(const std::vector<Opinion>& opinions) const {
    const auto& signature = builds_.problem.problem.signature;
    const auto fits = [&](Value answer, Scalar scalar) {
      return !conform(answer, {scalar, signature.result.depth}, "");
    };
    const bool is_narrow = signature.result.scalar == Scalar::int32 || signature.is_guessed;
    return is_narrow && std::ranges::any_of(opinions, [&](const Opinion& opinion) {
             return fits(opinion.answer, Scalar::int64) && !fits(opinion.answer, Scalar::int32);
           });
  }

  std::vector<BuildPlan> plans_;
  Builds builds_;
};

Words files_of(const Voters& voters) {
  Words files;
  for (const auto* voter : voters) files.push_back(voter->run.file);
  return files;
}

const CaseResult* finding_of(const VerifyResult& sweep) {
  if (sweep.counterexample) return &*sweep.counterexample;
  return sweep.suspect ? &*sweep.suspect : nullptr;
}

/// Keeps the smallest input for each way in which the files split.
void add_disagreement(const Panel& panel, const CaseResult* finding, Vote& vote) {
  if (finding == nullptr || (finding->verdict != Verdict::wa && finding->verdict != Verdict::re))
    return;
  auto found = panel.poll(finding->stored);
  if (found.opinions.size() < 2) return;
  auto& all = vote.disagreements;
  const auto comes_first = [](const Disagreement& one, const Disagreement& other) {
    if (one.may_be_invalid != other.may_be_invalid) return other.may_be_invalid;
    return std::is_lt(compare_size(one.asked.input, other.asked.input));
  };
  const auto twin = std::ranges::find_if(all, [&](const Disagreement& known) {
    return std::ranges::equal(known.opinions, found.opinions, {}, &Opinion::files, &Opinion::files);
  });
  if (twin != all.end() && !comes_first(found, *twin)) return;
  if (twin != all.end()) all.erase(twin);
  all.insert(std::ranges::upper_bound(all, found, comes_first), std::move(found));
}

Vote find_disagreements(const Problem& problem, Voters voters, const Settings& settings,
                        const Budget& budget) {
  // The first is compared with all the others, so it should be sound and quick.
  std::ranges::sort(voters, {}, [&](const ComparedSolution* voter) {
    return std::tuple(!gives_whole_answers(problem, voter->run.file),
                      voter->sweep && finding_of(*voter->sweep) != nullptr, voter->run.file);
  });
  const Panel panel(problem, files_of(voters), settings);
  Vote vote{voters.size(), SIZE_MAX};
  for (std::size_t i = 0; i < voters.size(); ++i) {
    const auto& own_sweep = voters[i]->sweep;
    const auto* own_failure = own_sweep ? finding_of(*own_sweep) : nullptr;
    add_disagreement(panel, own_failure, vote);
    if (i == 0) continue;
    // A reference may crash or be slow without ending the sweep.
    const bool leads = own_failure != nullptr && gives_whole_answers(problem, voters[i]->run.file);
    VerifyResult swept;
    if (const auto built = panel.led_by(leads ? i : 0)) {
      swept = verify_solution(*built, panel.files()[leads ? 0 : i].solution,
                              AnswerTable::of(*built), {}, {budget})
                  .result;
    }
    os::throw_if_interrupted();
    add_disagreement(panel, finding_of(swept), vote);
    vote.inputs = std::min(
        vote.inputs,
        swept.status.checked - std::min(swept.status.checked, swept.evidence.count(lacks_answer)));
  }
  return vote;
}

bool has_users_reference(const Problem& problem) {
  const auto number = lesson_number_in(problem.link);
  return problem.reference &&
         !(is_in_library(number) &&
           hash_of_file(*problem.reference) ==
               hash_of_file(library_cases(number) / problem.reference->filename()));
}

Vote vote_on_reference(const Problem& problem, const Path& reference, Voters voters,
                       const Settings& settings) {
  std::erase_if(voters, [same = hash_of_file(reference)](const ComparedSolution* voter) {
    return hash_of_file(voter->run.file) == same;
  });
  const auto is_blamed = [](const ComparedSolution* voter) {
    return voter->verdict() == Verdict::wa;
  };
  if (voters.size() < 2 || !std::ranges::all_of(voters, is_blamed)) return {};
  std::ranges::sort(voters, [](const ComparedSolution* one, const ComparedSolution* other) {
    return std::is_lt(compare_size(one->failure()->stored.input, other->failure()->stored.input));
  });
  auto files = files_of(voters);
  std::ranges::sort(files);
  files.push_back(os::shown(reference));
  const Panel panel(problem, files, settings);
  for (const auto* voter : voters) {
    // An example's answer is the page's, which no vote overrules.
    if (voter->failure()->stored.has_tag(Case::example_tag)) continue;
    auto found = panel.poll(voter->failure()->stored);
    if (found.opinions.size() != 2 || found.opinions.back().files != Words{files.back()}) continue;
    found.outvotes_reference = true;
    return {files.size(), 1, {found}};
  }
  return {};
}

}  // namespace

Vote hold_vote(const Problem& problem, const std::vector<ComparedSolution>& solutions,
               const Settings& settings, const Budget& budget) {
  Voters voters;
  for (const auto& solution : solutions) {
    if (solution.skip == Skip::none && solution.expected == Verdict::ac && solution.run.compiled &&
        !is_starter(problem, solution.run.file))
      voters.push_back(&solution);
  }
  if (problem.reference) {
    return has_users_reference(problem)
               ? vote_on_reference(problem, *problem.reference, voters, settings)
               : Vote{};
  }
  // A file that fails a stored case is known to be wrong.
  std::erase_if(voters, [](const ComparedSolution* voter) {
    return !voter->sweep || is_failure(voter->run.verdict());
  });
  return voters.size() < 2 ? Vote{} : find_disagreements(problem, voters, settings, budget);
}

BuiltProblem build_with_agreement(const Problem& problem, const Settings& settings) {
  if (problem.reference)
    fail("this problem has a reference, which gives the answers; leave out --agreed");
  Words files;
  for (const auto& file : solution_files(problem, {})) {
    if (expected_verdict(file) == Verdict::ac && !is_starter(problem, file)) files.push_back(file);
  }
  if (files.size() < 2) {
    fail("--agreed needs two or more solutions in {folder}",
         os::shown(solution_folder(problem)).string());
  }
  const Panel panel(problem, files, settings);
  for (const auto& file : panel.files()) {
    if (!file.program) refuse_uncompiled(file.file, file.messages);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    auto built = panel.led_by(i);
    if (!built) continue;
    for (const auto& file : panel.files()) built->peers[file.file] = file.solution;
    built->peers.erase(panel.files()[i].file);
    return *built;
  }
  fail("--agreed needs a solution in another language than C, whose lists have no length");
}

}  // namespace judge
