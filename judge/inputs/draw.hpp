// Random inputs within a problem's constraints, aimed at mistakes.
#pragma once

#include "inputs/hints.hpp"
#include "inputs/tape.hpp"
#include "judge/random.hpp"
#include "model/problem.hpp"

namespace judge {

/// What problem.json has yet to state before inputs can be drawn, such as `"range" of n`.
const Messages& unstated_constraints(const Problem& problem);

/// An input whose lengths mostly lie within `size` of the smallest allowed. All constraints must be
/// stated. Where they leave little room it may break one, so validate it. Its choices go to `made`.
List random_input(const Problem& problem, Random& random, std::int64_t size,
                  const Hints& hints = {}, Record* made = nullptr);

/// The input that a record of choices gives, whether or not it was edited. Validate it.
List replayed_input(const Problem& problem, const Record& played, Record& made);

}  // namespace judge
