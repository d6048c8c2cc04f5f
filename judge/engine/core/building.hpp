// Builds solutions side by side with the problem's own programs.
#pragma once

#include "builds/program.hpp"
#include "builds/recipe.hpp"
#include "engine/core/built_problem.hpp"

namespace judge {

/// What is to be built from one file.
struct BuildPlan {
  /// Reads the file. Throws `MissingToolchain` if its language is not installed.
  BuildPlan(const Problem& problem, const Path& file, const Settings& settings, bool for_hazards);

  /// The same file with other text.
  [[nodiscard]] BuildPlan with_text(std::string text, const Signature& signature) const;
  /// The plain build's, then any for the varied and the checked one.
  [[nodiscard]] std::vector<Recipe> recipes() const;

  Recipe plain;
  ExtraChecks checks;
};

struct BuiltSolution {
  std::string file;                ///< As messages show it.
  Message messages;                ///< The compiler's errors or warnings.
  std::optional<Program> program;  ///< The plain build. Empty after a compile error.
  Solution solution;
  bool lacks_solution = false;  ///< As in `Compiled`.
};

struct Builds {
  BuiltProblem problem;
  std::vector<BuiltSolution> solutions;  ///< One for each plan.
};

/// Which of the problem's own programs are built at once. The others wait for their first use.
struct NeededNow {
  bool rules = true;
  bool reference = true;
};

/// Throws if the reference or the rules do not compile.
Builds build_all(const Problem& problem, const Settings& settings,
                 const std::vector<BuildPlan>& plans = {}, NeededNow needed = {});
/// For a file that the judge itself needs, whose compile error is no verdict.
[[noreturn]] void refuse_uncompiled(const std::string& file, const Message& messages);
/// Whether the file can serve as a reference.
bool gives_whole_answers(const Problem& problem, const Path& file);
/// From now on, this program gives the answers.
void set_reference(BuiltProblem& built, const Recipe& recipe, const Program& program);
/// Of one more file, once the problem is built.
BuiltSolution build_solution(const BuiltProblem& built, const BuildPlan& plan);
/// Whether the two were compiled to the same machine code.
bool has_same_code(const Program& one, const Program& other);
/// With the sanitizers. Empty if its language has none, or it does not compile so.
std::optional<Program> debug_build(const BuiltProblem& built, const Program& program);

}  // namespace judge
