// A problem, with its reference and rules built: what every judgement starts from.
#pragma once

#include "builds/program.hpp"
#include "builds/recipe.hpp"

namespace judge {

struct Settings {
  std::optional<double> seconds;  ///< In place of the problem's limits.
  std::optional<int> memory_mb;
  int jobs = 1;
  BuildOptions build;
};

struct BuiltProblem {
  /// Builds the `solutions` too, side by side with the problem's own programs.
  /// Throws if the reference or the rules do not compile.
  BuiltProblem(Problem loaded, Settings chosen, const Cache& builds,
               const std::vector<Recipe>& solutions = {});

  /// Throws, saying that `purpose` needs one, if there is none.
  [[nodiscard]] const Program& require_reference(std::string_view purpose) const;
  /// For the reference and the rules, whatever limits a solution is held to.
  [[nodiscard]] Limits own_limits() const;
  [[nodiscard]] Limits limits_for(const Program& solution) const;
  /// Changes with anything that could change which answer is right.
  [[nodiscard]] std::string id() const;

  Problem problem;
  Settings settings;
  const Cache& cache;
  std::optional<Program> reference;
  std::optional<Program> rules;
  std::vector<Compiled> compiled;  ///< One for each of the `solutions`.
};

}  // namespace judge
