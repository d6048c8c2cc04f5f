#include "engine/sweep/shrinking.hpp"

#include <array>

#include "engine/core/grading.hpp"
#include "engine/core/sized_input.hpp"
#include "engine/sweep/sampled_inputs.hpp"
#include "inputs/shrink.hpp"
#include "inputs/validity.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

Solution without_checked_build(Solution solution) {
  solution.checked = nullptr;
  return solution;
}

class FailureShrinker {
 public:
  FailureShrinker(const BuiltProblem& built, const Solution& solution, CaseResult& failure,
                  double seconds)
      : problem_(built.problem),
        failure_(failure),
        plan_{.budget = {seconds}},
        grader_(built, without_checked_build(solution)),
        oracle_(built, Oracle::brief_seconds),
        generates_(grader_.rules.shapes() == Words{LargeInput::generated}),
        // Only `generate` knows the structure of its inputs, unless `validate` states it too.
        can_validate_(!generates_ || grader_.rules.has_own_validate(failure.stored.input)),
        keeps_to_assumptions_(!breaks_an_assumption(failure.stored.input)) {}

  void run() {
    auto recipe = failure_.stored.drawn_as ? failure_.stored.drawn_as : failure_.stored.large;
    if (recipe) recipe = at_a_smaller_size(*recipe);
    // A record takes several times the memory of its input.
    if (count_parts(failure_.stored.input) > most_parts) return;
    if (recipe && shrink_draw(*recipe)) return;
    if (can_validate_) shrink_plainly(problem_.signature, List(failure_.stored.input), goal_);
    if (recipe) return;
    // Deletion may be stuck where a structure, such as a tree, needs drawing anew.
    if (const auto small = failing_small_draw()) shrink_draw(*small);
  }

  /// What is still large after some seconds is likely to need its size.
  [[nodiscard]] bool is_spent() const {
    return plan_.is_spent() ||
           (plan_.running.seconds() > 8 && failure_.stored.input.text().size() > large_input_bytes);
  }

 private:
  static constexpr std::size_t most_parts = 2'500'000;

  [[nodiscard]] bool breaks_an_assumption(const List& input) const {
    return !is_valid(problem_.signature, problem_.constraints, input, Assumptions::enforced);
  }

  /// If so, the input becomes the failure's.
  bool fails(const List& input) {
    if ((keeps_to_assumptions_ && breaks_an_assumption(input)) || grader_.rules.objection(input))
      return false;
    Case asked{.input = input};
    oracle_.answer_all(std::array<std::string_view, 1>{asked.input.text()}).front().fill_in(asked);
    if (asked.evidence.count(leaves_out) > 0) return false;
    auto result = grader_.judge(asked);
    if (result.verdict != failure_.verdict) return false;
    failure_ = std::move(result);
    return true;
  }

  /// The same shape and seed, which is far quicker than cutting a large input.
  LargeInput at_a_smaller_size(LargeInput recipe) {
    for (std::int64_t size = 4; size <= recipe.size / 2 && size < INT64_MAX / 4; size *= 4) {
      if (is_spent() || failure_.stored.input.text().size() <= large_input_bytes) break;
      if (recipe.shape == LargeInput::sampled) break;
      const auto made = make_sized(problem_, grader_.rules, {recipe.shape, size, recipe.seed});
      if (!made.input || !fails(*made.input)) continue;
      if (failure_.stored.input.text().size() > large_input_bytes)
        failure_.stored.large = made.recipe;
      return made.recipe;
    }
    return recipe;
  }

  std::optional<LargeInput> failing_small_draw() {
    constexpr std::size_t draws = 300;
    const auto parts = count_parts(failure_.stored.input);
    for (std::size_t number = 0; number < draws && !is_spent(); ++number) {
      auto recipe = sample_recipe(0, number);
      Record made;
      const auto input = grader_.rules.record(recipe, made);
      if (input && count_parts(*input) < parts && fails(*input)) return recipe;
    }
    return std::nullopt;
  }

  /// True if that leaves nothing for plain deletion to do.
  bool shrink_draw(const LargeInput& recipe) {
    Drawn drawn{failure_.stored.input};
    const auto again = grader_.rules.record(recipe, drawn.record);
    if (!again || to_text(*again) != failure_.stored.input.text()) return false;
    // A `generate` may only seed another source of randomness, whose choices are not recorded.
    const bool hides_choices = drawn.record.size() <= 3;
    const auto replay = [&](const Record& played, Record& made) {
      return grader_.rules.replay(recipe, played, made);
    };
    shrink(std::move(drawn), replay, goal_);
    return generates_ && !hides_choices;
  }

  const Problem& problem_;
  CaseResult& failure_;
  SweepPlan plan_;
  Grader grader_;
  Oracle oracle_;
  bool generates_;
  bool can_validate_;
  /// Validation lets an assumption be broken, but a drawn input must stay within them.
  bool keeps_to_assumptions_;
  ShrinkGoal goal_{[this](const List& input) { return fails(input); },
                   [this] { return is_spent(); }};
};

}  // namespace

bool shrink_failure(const BuiltProblem& built, const Solution& solution, CaseResult& failure,
                    double seconds) {
  try {
    FailureShrinker shrinker(built, solution, failure, seconds);
    shrinker.run();
    return !shrinker.is_spent();
  } catch (const Interrupted&) {
    return false;
  }
}

}  // namespace judge
