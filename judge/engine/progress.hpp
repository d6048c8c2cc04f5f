// How far `verify` got with one solution, kept so that the next call goes on from there.
#pragma once

#include <map>

#include "engine/built_problem.hpp"
#include "model/results.hpp"

namespace judge {

struct Progress {
  /// Changes with the solution, its limits, the reference and the rules.
  static std::string key_for(const BuiltProblem& built, const Program& solution,
                             const std::string& inputs_id);
  /// No progress, if none was saved.
  static Progress load(const Cache& cache, const std::string& key);
  /// False if the cache did not take it.
  [[nodiscard]] bool save(const Cache& cache, const std::string& key) const;

  [[nodiscard]] std::size_t failed() const;

  Isolation isolation = Isolation::restore;
  std::map<std::string, std::size_t> failures_by_kind;
  std::size_t confirmed = 0;
  /// A sweep's smallest failure, or the next input that a sample draws.
  std::optional<std::size_t> position;
  /// Which inputs have been checked, in the sweep's or the sample's own form.
  std::string checked;
};

inline constexpr const char* disagreement_note =
    "A call behaved differently in a fresh process, so the check began again with stricter "
    "isolation. Look for undefined behaviour or chance in the solution.";
inline constexpr const char* unsaved_note =
    "The cache cannot be written, so the next call will begin again.";

}  // namespace judge
