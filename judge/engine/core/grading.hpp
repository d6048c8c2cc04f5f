#pragma once

#include "engine/core/rules.hpp"
#include "exec/executor.hpp"
#include "model/results.hpp"

namespace judge {

/// A runner's answer as a value, which is `Foreign` if it cannot be read.
Value parse_answer(std::string_view text);

/// Whether the answer, as text, is a right one to the case.
bool is_right(const Case& asked, std::string_view answer, Rules& rules);
/// Judges an answer to the case, and explains it if it is wrong.
CaseResult grade_answer(const Case& stored, Value actual, Rules& rules);
/// As `grade_answer`, once the call has kept within the limits.
CaseResult grade(const Case& stored, const Execution& execution, const Limits& limits,
                 Rules& rules);

/// Calls the solution on one case, and grades that.
CaseResult judge_case(const Case& stored, Executor& executor, const Limits& limits, Rules& rules);

/// The reference's answer; empty if it ran out of time, memory or stack, as a plain one may. Throws
/// if it failed in any other way.
std::optional<Value> reference_answer(const BuiltProblem& built, std::string_view input,
                                      const Execution& execution);
/// Calls the reference once; empty as for `reference_answer`.
std::optional<Value> try_to_solve(const BuiltProblem& built, const List& input);
/// Throws unless the input is valid and the reference answers.
Value solve(const BuiltProblem& built, const List& input, Rules& rules);

}  // namespace judge
