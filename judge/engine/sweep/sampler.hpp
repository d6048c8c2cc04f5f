// Seeded inputs with the reference's answers, for problems whose inputs cannot be listed.
#pragma once

#include "engine/core/rules.hpp"
#include "exec/executor.hpp"

namespace judge {

struct Answered {
  std::string input;
  std::string expected;
};

/// Belongs to one thread.
class Sampler {
 public:
  explicit Sampler(const BuiltProblem& built);

  /// Input `number` of the seed's sequence, which begins with the smallest sizes. Empty if it came
  /// out invalid, or is of a size that the reference has been too slow for.
  std::optional<List> draw(std::uint64_t seed, std::size_t number);
  /// The answer is `null` where there is no reference, or it is too slow. An input on which the
  /// reference fails is left out if it `may_be_invalid`, or the problem has unread lines. Extreme
  /// inputs may be: a statement often promises that the answer stays small.
  std::vector<Answered> answer(const Words& inputs, bool may_be_invalid = false);

  [[nodiscard]] Rules& rules() { return rules_; }

 private:
  const BuiltProblem& built_;
  Rules rules_;
  Executor reference_;
  std::size_t too_slow_bytes_ = std::string::npos;
};

}  // namespace judge
