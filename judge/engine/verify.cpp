#include "engine/verify.hpp"

#include <algorithm>

#include "engine/sample.hpp"
#include "engine/sweep.hpp"
#include "os/files.hpp"

namespace judge {

VerifyResult verify(const BuiltProblem& built, const Path& file, const Compiled& compiled,
                    const std::optional<AnswerTable>& table, const std::vector<Case>& cases,
                    const VerifyPlan& plan) {
  VerifyResult result{.compiled = false};
  if (compiled.program) {
    result = table ? sweep(built, *compiled.program, *table, cases, plan)
                   : sample(built, *compiled.program, cases, plan);
  }
  if (table) result.status.total = table->size();
  result.counted_all = plan.count_all;
  result.file = os::shown(file);
  result.compiler_text = compiled.messages;
  if (result.counterexample) {
    auto& found = result.counterexample->stored;
    const auto twin = std::ranges::find(cases, to_text(found.input),
                                        [](const Case& stored) { return to_text(stored.input); });
    found.name = twin != cases.end() ? twin->name : "counterexample";
  }
  return result;
}

}  // namespace judge
