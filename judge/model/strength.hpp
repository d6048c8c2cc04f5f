// How well the stored cases catch small mistakes.
#pragma once

#include "model/results.hpp"

namespace judge {

/// One small change to a file's text.
struct Mutation {
  std::size_t offset = 0;
  int line = 0;  ///< 0 stands for no change: the file itself is wrong.
  std::string before;
  std::string after;  ///< Empty for a statement that is dropped.
};

/// "`>` becomes `>=`"
Message describe(const Mutation& mutation);

struct MissedMutant {
  std::string file;
  Mutation mutation;
  CaseResult counterexample;
  bool smallest = false;  ///< No smaller input fails.
};

struct MutantCounts {
  std::size_t caught = 0;
  std::size_t missed = 0;
  std::size_t equivalent = 0;  ///< Right on every input.
  std::size_t undecided = 0;

  [[nodiscard]] std::size_t total() const { return caught + missed + equivalent + undecided; }
};

struct MutatedFile {
  std::string file;
  std::string text;
  MutantCounts counts;
};

struct StrengthResult {
  MutantCounts counts;
  std::vector<MutatedFile> files;
  std::vector<MissedMutant> missed;
  bool listed = false;  ///< The inputs can be listed, so more time can decide every mutant.
  std::vector<Case> saved;
  Messages notes;

  /// A mutant that is missed, and not saved, counts as WA.
  [[nodiscard]] Verdict verdict() const;
};

}  // namespace judge
