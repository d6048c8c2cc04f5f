#include "engine/sweep/shrinking.hpp"

#include <array>
#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/core/grading.hpp"
#include "inputs/shrink.hpp"
#include "text/error.hpp"

namespace judge {

bool shrink_failure(const BuiltProblem& built, const Solution& solution, CaseResult& failure,
                    double seconds) {
  const SweepPlan plan{.budget = {seconds}};
  auto unchecked = solution;
  unchecked.checked = nullptr;
  Grader grader(built, unchecked);
  Oracle oracle(built, Oracle::brief_seconds);
  std::unordered_set<std::string> tried;
  // What is still large after some seconds is likely to need its size.
  const auto is_spent = [&] {
    return plan.is_spent() ||
           (plan.running.seconds() > 8 && failure.stored.input.text().size() > 2000);
  };
  const auto take_if_failing = [&](const List& input) {
    if (is_spent()) return true;
    const auto text = to_text(input);
    if (!tried.insert(hash_of(text)).second || grader.rules.objection(input)) return false;
    Case asked{.input = input};
    oracle.answer_all(std::array<std::string_view, 1>{text}).front().fill_in(asked);
    if (asked.evidence.count(leaves_out) > 0) return false;
    auto result = grader.judge(asked);
    if (result.verdict != failure.verdict) return false;
    failure = std::move(result);
    return true;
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
