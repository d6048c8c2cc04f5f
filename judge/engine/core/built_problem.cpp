#include "engine/core/built_problem.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "languages/language.hpp"
#include "os/files.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {

void BuiltProblem::require_reference(const Message& need) const {
  if (reference) return;
  fail("{need}; save a plain, correct one as {file}, with one of {extensions}", need,
       os::shown(problem.cases / "reference").string(), list_of_extensions());
}

const ReferenceChecks& BuiltProblem::reference_checks() const {
  if (build_checks)
    std::call_once(record->checks_built, [this] { record->checks = build_checks(cache); });
  return record->checks;
}

Limits BuiltProblem::own_limits() const {
  const Limits usual;
  return {std::max(usual.seconds, problem.limits.seconds),
          std::max(usual.memory_mb, problem.limits.memory_mb)};
}

Limits BuiltProblem::limits_for(bool debug) const {
  const auto memory_mb = settings.memory_mb.value_or(problem.limits.memory_mb);
  // The sanitizers' own memory is not the solution's fault.
  return {settings.seconds.value_or(problem.limits.seconds),
          debug ? (2 * memory_mb) + 64 : memory_mb};
}

std::size_t BuiltProblem::jobs() const {
  return settings.jobs > 0 ? settings.jobs : os::available_cores();
}

std::string BuiltProblem::id() const {
  // Every note in the cache has this id in its key. Raise the number when the form of one changes.
  constexpr const char* form_of_notes = "2";
  return hash_of_parts({form_of_notes, reference ? reference->id() : "", rules ? rules->id() : "",
                        spell(problem.signature), problem.text});
}

std::string BuiltProblem::reference_name() const {
  return os::shown(problem.reference.value_or("the reference"));
}

std::string BuiltProblem::rules_name() const {
  return os::shown(problem.rules.value_or("the rules"));
}

}  // namespace judge
