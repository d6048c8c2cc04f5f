// A problem, with its reference and rules built: what every judgement starts from.
#pragma once

#include "builds/cache.hpp"
#include "engine/choices.hpp"
#include "exec/solution.hpp"

namespace judge {

struct BuiltProblem {
  /// Throws, saying that `purpose` needs one, if there is none.
  [[nodiscard]] Solution require_reference(std::string_view purpose) const;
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
  RunnablePointer rules;
  double start_seconds = Limits().start_seconds;  ///< For a solution.
};

}  // namespace judge
