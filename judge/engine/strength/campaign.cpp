#include "engine/strength/campaign.hpp"

#include <algorithm>
#include <mutex>

#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "syntax/mutations.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

class Campaign {
 public:
  Campaign(const BuiltProblem& built, const MutantJudge& judge, const Budget& budget,
           const ShowActivity& show)
      : built_(built), judge_(judge), plan_{budget}, show_(show) {}

  /// A first look, since mutating a wrong file would tell nothing.
  void judge_files(std::vector<Mutant>& files) {
    for (auto& file : files) {
      show_(say("Judging {file}", clip(printable(file.original->built.file), 60)));
      judge_.judge_on_cases(file, plan_);
      if (file.fate == Fate::survived)
        judge_.judge_on_inputs(file, slice(first_look_seconds), static_cast<int>(built_.jobs()));
      os::throw_if_interrupted();
    }
  }

  void judge_on_cases(std::vector<Mutant>& mutants) {
    const auto label = [](const std::string& progress) {
      return say("{progress} mutants on the stored cases", progress);
    };
    for_each_of(
        mutants, label,
        [](const Mutant& mutant) {
          return mutant.fate == Fate::untried && mutant.mutation.line > 0;
        },
        [&](Mutant& mutant, int) { judge_.judge_on_cases(mutant, plan_); });
  }

  /// In rounds of growing slices, so that no slow survivor keeps the others waiting.
  void judge_survivors(std::vector<Mutant>& mutants) {
    const auto is_open = [](const Mutant& mutant) {
      return !mutant.is_settled && (mutant.fate == Fate::survived || mutant.fate == Fate::missed);
    };
    const auto label = [](const std::string& progress) {
      return say("{progress} mutants that survived, on more inputs", progress);
    };
    for (double seconds = first_slice_seconds;
         !plan_.is_spent() && std::ranges::any_of(mutants, is_open); seconds *= 4) {
      for_each_of(mutants, label, is_open, [&](Mutant& mutant, int jobs) {
        if (!plan_.is_spent()) judge_.judge_on_inputs(mutant, slice(seconds), jobs);
      });
    }
  }

 private:
  static constexpr double first_look_seconds = 2;
  static constexpr double first_slice_seconds = 0.5;

  [[nodiscard]] double slice(double seconds) const {
    const double budget = plan_.budget.seconds;
    return budget == 0 ? seconds : std::clamp(budget - plan_.running.seconds(), 1e-6, seconds);
  }

  /// `work` also gets how many jobs it may use.
  void for_each_of(std::vector<Mutant>& mutants, Message (*label)(const std::string& progress),
                   const std::function<bool(const Mutant&)>& wanted,
                   const std::function<void(Mutant&, int)>& work) {
    std::vector<Mutant*> chosen;
    for (auto& mutant : mutants) {
      if (wanted(mutant)) chosen.push_back(&mutant);
    }
    const auto workers = std::clamp<std::size_t>(chosen.size(), 1, built_.jobs());
    std::atomic<std::size_t> next{0};
    std::mutex showing;
    std::size_t done = 0;
    os::run_workers(workers, [&](const auto& abandoned) {
      for (auto i = next++; i < chosen.size() && !abandoned; i = next++) {
        work(*chosen[i], static_cast<int>(built_.jobs() / workers));
        os::throw_if_interrupted();
        const std::scoped_lock lock(showing);
        show_(label(fmt::format("{}/{}", ++done, chosen.size())));
      }
    });
  }

  const BuiltProblem& built_;
  const MutantJudge& judge_;
  SweepPlan plan_;
  const ShowActivity& show_;
};

bool is_wrong(const Mutant& file) { return file.fate == Fate::caught || file.fate == Fate::missed; }

}  // namespace

std::vector<Mutant> judge_mutants(const BuiltProblem& built, const MutantJudge& judge,
                                  std::vector<Original>& originals, const Budget& budget,
                                  const ShowActivity& show) {
  Campaign campaign(built, judge, budget, show);
  std::vector<Mutant> mutants;
  mutants.reserve(originals.size());
  for (const auto& original : originals) mutants.push_back({&original});
  try {
    campaign.judge_files(mutants);
    for (std::size_t i = 0; i < originals.size(); ++i) {
      if (is_wrong(mutants[i])) continue;
      originals[i].is_verified = mutants[i].fate == Fate::equivalent;
      const auto& recipe = originals[i].plan.plain;
      for (auto& mutation : mutations_of(recipe.text, recipe.language->source.syntax))
        mutants.push_back({&originals[i], std::move(mutation)});
    }
    campaign.judge_on_cases(mutants);
    campaign.judge_survivors(mutants);
  } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): the rest stay undecided.
  }
  show("");
  // A file may turn out to be wrong only after it was mutated.
  std::set<const Original*> wrong;
  std::set<const Original*> mutated_files;
  for (const auto& mutant : mutants) {
    if (mutant.mutation.line == 0 && is_wrong(mutant)) wrong.insert(mutant.original);
    if (mutant.mutation.line > 0) mutated_files.insert(mutant.original);
  }
  std::erase_if(mutants, [&](const Mutant& mutant) {
    if (mutant.mutation.line > 0)
      return wrong.contains(mutant.original) || mutant.fate == Fate::not_compiled;
    return !is_wrong(mutant) &&
           (mutant.fate == Fate::equivalent || mutated_files.contains(mutant.original));
  });
  return mutants;
}

}  // namespace judge
