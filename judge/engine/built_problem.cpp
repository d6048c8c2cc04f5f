#include "engine/built_problem.hpp"

#include <algorithm>

#include "builds/builder.hpp"
#include "builds/hash.hpp"
#include "os/files.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// With the default compiler if there is one, so that --compiler does not outdate all the answers.
Recipe own_recipe(const Problem& problem, const Path& file, const Settings& settings,
                  bool is_rules) {
  try {
    return {problem, file, {.is_rules = is_rules}};
  } catch (const MissingToolchain&) {
    return {problem, file, {.compiler = settings.build.compiler, .is_rules = is_rules}};
  }
}

Program take_own(std::vector<Compiled>& compiled, const Path& file) {
  auto [program, messages] = std::move(compiled.back());
  compiled.pop_back();
  if (!program)
    fail("{} does not compile; fix it:\n{}", os::shown(file).string(), messages.substr(0, 4000));
  return *program;
}

}  // namespace

BuiltProblem::BuiltProblem(Problem loaded, Settings chosen, const Cache& builds,
                           const std::vector<Recipe>& solutions)
    : problem(std::move(loaded)), settings(std::move(chosen)), cache(builds) {
  auto recipes = solutions;
  if (problem.reference)
    recipes.push_back(own_recipe(problem, *problem.reference, settings, false));
  if (problem.rules) recipes.push_back(own_recipe(problem, *problem.rules, settings, true));
  compiled.resize(recipes.size());
  std::atomic<std::size_t> next{0};
  os::run_workers(std::min<std::size_t>(settings.jobs, recipes.size()), [&](const auto& abandoned) {
    // From the back, since the rules take longest.
    for (auto done = next++; done < recipes.size() && !abandoned; done = next++) {
      const auto i = recipes.size() - 1 - done;
      compiled[i] = build(recipes[i], cache);
    }
  });
  if (problem.rules) rules = take_own(compiled, *problem.rules);
  if (problem.reference) reference = take_own(compiled, *problem.reference);
}

const Program& BuiltProblem::require_reference(std::string_view purpose) const {
  if (reference) return *reference;
  fail(
      "{} needs a reference solution; save a plain, correct one as {} (or .py, .js, .java, .swift)",
      purpose, os::shown(problem.cases_folder() / "reference.cpp").string());
}

Limits BuiltProblem::own_limits() const {
  const Limits usual;
  return {std::max(usual.seconds, problem.limits.seconds),
          std::max(usual.memory_mb, problem.limits.memory_mb)};
}

Limits BuiltProblem::limits_for(const Program& solution) const {
  const auto memory_mb = settings.memory_mb.value_or(problem.limits.memory_mb);
  // The sanitizers' own memory is not the solution's fault.
  return {settings.seconds.value_or(problem.limits.seconds),
          solution.debug ? (2 * memory_mb) + 64 : memory_mb};
}

std::string BuiltProblem::id() const {
  return hash_of_parts({reference ? reference->id() : "", rules ? rules->id() : "",
                        spell(problem.signature), fmt::format("{}", problem.tolerance)});
}

}  // namespace judge
