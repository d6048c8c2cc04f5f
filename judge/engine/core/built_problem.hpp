// A problem, with its reference and rules built: what every judgement starts from.
#pragma once

#include <mutex>

#include "builds/cache.hpp"
#include "engine/choices.hpp"
#include "exec/solution.hpp"
#include "inputs/hints.hpp"

namespace judge {

/// Other forms of the reference, in which a weak answer of its shows.
struct ReferenceChecks {
  std::vector<RunnablePointer> variations;  ///< These two are as in `Solution`.
  Message luck;
  RunnablePointer trapping;  ///< Stops where an integer overflows.
};

/// What the oracles of all threads have found out about the reference.
struct ReferenceRecord {
  struct TooSlow {
    std::vector<double> bulk;
    double seconds;
    Message why;
  };

  std::mutex mutex;
  std::vector<TooSlow> too_slow;
  std::optional<Message> luck;  ///< Sentences on it. Empty text if none has been seen.
  std::once_flag checks_built;
  ReferenceChecks checks;
};

struct BuiltProblem {
  /// Throws, with the remedy, if there is none. `need` says what needs one, without a full stop.
  void require_reference(const Message& need) const;
  /// They are built on first need, which a right solution seldom has.
  [[nodiscard]] const ReferenceChecks& reference_checks() const;
  /// For the reference and the rules, whatever limits a solution is held to.
  [[nodiscard]] Limits own_limits() const;
  [[nodiscard]] Limits limits_for(bool debug) const;
  [[nodiscard]] std::size_t jobs() const;
  /// Changes with anything that could change which inputs are valid, or which answer is right.
  [[nodiscard]] std::string id() const;
  /// The files, as messages name them.
  [[nodiscard]] std::string reference_name() const;
  [[nodiscard]] std::string rules_name() const;

  Problem problem;
  Settings settings;
  Cache cache;
  RunnablePointer reference;
  /// By file. Where the reference is only one solution among these, all must give its answer.
  std::map<std::string, Solution> peers;
  RunnablePointer rules;
  Hints hints;  ///< For draws. They come from the files that were built, and from the examples.
  std::function<ReferenceChecks(const Cache&)> build_checks;
  std::shared_ptr<ReferenceRecord> record = std::make_shared<ReferenceRecord>();
};

}  // namespace judge
