#include "engine/sweep/shrinking.hpp"

#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/core/grading.hpp"
#include "engine/sweep/sampler.hpp"
#include "inputs/shrink.hpp"
#include "text/error.hpp"

namespace judge {

bool shrink_failure(const BuiltProblem& built, const Solution& solution, CaseResult& failure,
                    double seconds) {
  const SweepPlan plan{.budget = {seconds}};
  const auto limits = built.limits_for(solution.debug);
  Sampler sampler(built);
  auto unchecked = solution;
  unchecked.checked = nullptr;
  Executor executor(unchecked, limits);
  std::unordered_set<std::string> tried;
  // What is still large after some seconds is likely to need its size.
  const auto is_spent = [&] {
    return plan.is_spent() ||
           (plan.running.seconds() > 8 && failure.stored.input.text().size() > 2000);
  };
  const auto take_if_failing = [&](const List& input) {
    if (is_spent()) return true;
    const auto text = to_text(input);
    if (!tried.insert(hash_of(text)).second || sampler.rules().objection(input)) return false;
    for (const auto& [asked, expected] : sampler.answer({text})) {
      auto result =
          judge_case(AnswerTable::Row{asked, expected}.parsed(), executor, limits, sampler.rules());
      if (result.verdict != failure.verdict) continue;
      failure = std::move(result);
      return true;
    }
    return false;
  };
  try {
    while (!is_spent() &&
           offer_smaller(built.problem, List(failure.stored.input), take_if_failing)) {
    }
  } catch (const Interrupted&) {
    return false;
  }
  return !is_spent();
}

}  // namespace judge
