// How far a sweep got with one solution, kept so that the next call goes on from there.
#pragma once

#include <map>

#include "builds/cache.hpp"
#include "exec/executor.hpp"

namespace judge {

struct Progress {
  static constexpr char unchecked = '.';
  static constexpr char skipped = '-';  ///< The position has no input.
  static constexpr char passed = 'x';

  /// No progress, if none was saved.
  static Progress load(const Cache& cache, const std::string& key);
  /// False if the cache did not take it.
  [[nodiscard]] bool save(const Cache& cache, const std::string& key) const;

  /// `kind` is the diagnosis of a wrong answer, else the verdict.
  void mark_failure(std::size_t position, const std::string& kind, bool is_confirmed);
  /// A pass, or the gravest of the gaps.
  void mark_no_failure(std::size_t position, const Evidence& evidence);
  void note_lengths(const List& input);
  /// Empty unless the position failed.
  [[nodiscard]] std::string failure_at(std::size_t position) const;
  [[nodiscard]] std::map<std::string, std::size_t> failures_by_kind() const;
  [[nodiscard]] Evidence evidence_at(std::size_t position) const;
  /// Of the positions that did not fail.
  [[nodiscard]] Evidence evidence() const;
  [[nodiscard]] std::size_t count(char mark) const;
  [[nodiscard]] std::size_t checked() const;
  [[nodiscard]] std::size_t failed() const;

  Isolation isolation = Isolation::restore;
  /// One for each position. A gap's is a capital. A failure's is 128 and the index of its kind.
  std::string marks;
  Words kinds;
  std::map<Gap, Message> examples;  ///< Has every gap that is marked.
  std::size_t confirmed = 0;
  std::optional<std::size_t> smallest;  ///< The lowest position of a confirmed failure.
  std::vector<std::int64_t> largest;    ///< As in `VerifyResult`.
  Suspicions suspicions;
  std::string memo;  ///< The source's own.
};

}  // namespace judge
