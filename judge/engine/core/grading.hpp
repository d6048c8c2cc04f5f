// Turns calls of a solution into results.
#pragma once

#include "engine/core/oracle.hpp"
#include "model/results.hpp"

namespace judge {

/// Whether the answer, as text, is a right one to the case.
bool is_right(const Case& asked, std::string_view answer, Rules& rules);
/// Judges an answer to the case, and explains it if it is wrong.
CaseResult grade_answer(const Case& stored, Value actual, Rules& rules);
/// The reference's answer. Throws unless the input is valid and the answer can be trusted.
Value solve(const BuiltProblem& built, const List& input, Rules& rules);

/// Belongs to one thread.
class Grader {
 public:
  Grader(const BuiltProblem& built, const Solution& solution,
         Isolation isolation = Isolation::restore);

  /// Calls the solution on one case, and grades that.
  CaseResult judge(const Case& asked);
  /// A call fails only where the input and the expected answer can be trusted.
  CaseResult grade(const Case& asked, const Execution& execution);

  const Limits limits;
  Executor executor;
  Rules rules;
  Oracle oracle;

 private:
  /// How many times the reference's time an efficiency test allows; empty if no such limit applies.
  [[nodiscard]] std::optional<double> efficiency_factor() const;
  CaseResult grade_as_it_stands(const Case& asked, const Execution& execution);
  void apply_efficiency_limit(CaseResult& passed) const;

  const BuiltProblem& built_;
};

}  // namespace judge
