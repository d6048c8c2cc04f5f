// What `compare` finds.
#pragma once

#include "model/results.hpp"

namespace judge {

/// Why a file was not judged.
enum class Skip : std::uint8_t {
  none,
  other_site,
  sql,
  other_language,
  no_problem,
  no_toolchain,
  refused  ///< The file, or its problem's page, cannot be used.
};

struct ComparedSolution {
  RunResult run;
  Verdict expected = Verdict::ac;
  std::optional<VerifyResult> sweep;
  Skip skip = Skip::none;
  Message skipped_because;
  std::string member;          ///< Whose file it is, as far as its path tells.
  std::string repeat_command;  ///< For a failure.
  bool is_recalled = false;    ///< From an earlier call.

  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] Evidence evidence() const;
  [[nodiscard]] bool surprising() const;
  /// The sweep's counterexample, else the first failing case; null if nothing failed.
  [[nodiscard]] const CaseResult* failure() const;
};

/// What some files say on one input.
struct Opinion {
  Verdict verdict = Verdict::ac;  ///< Any other means that they gave no answer.
  Value answer;
  Words files;
};

struct Disagreement {
  Case asked;
  std::vector<Opinion> opinions;  ///< The most widely held comes first.
  bool may_be_invalid = false;
  bool outvotes_reference = false;  ///< The last opinion is the reference's alone.
};

/// The solutions of one problem, held to each other.
struct Vote {
  std::size_t files = 0;
  std::size_t inputs = 0;                   ///< The fewest on which any two were compared.
  std::vector<Disagreement> disagreements;  ///< The smallest input comes first.
};

/// Of one problem. The files that have none share one without a name.
struct Comparison {
  ProblemLabel problem;
  std::vector<ComparedSolution> solutions;
  Vote vote;

  /// A surprise counts as WA, and so does a disagreement on a valid input.
  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] std::size_t surprises() const;
  [[nodiscard]] std::size_t count(Verdict wanted) const;
};

/// Of all the problems in a call.
struct Survey {
  std::vector<Comparison> problems;

  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] std::vector<const ComparedSolution*> solutions() const;
};

}  // namespace judge
