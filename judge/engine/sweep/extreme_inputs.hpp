#pragma once

#include <atomic>

#include "engine/sweep/sampled_inputs.hpp"

namespace judge {

/// Inputs at the problem's limits, in each shape: a few small sizes, then the largest, then those
/// between, which a slow reference may still answer.
class ExtremeInputs : public InputSource {
 public:
  /// It shares no input with the `sample`.
  ExtremeInputs(const BuiltProblem& built, SampledInputs& sample);

  [[nodiscard]] std::string id() const override { return "extreme"; }
  std::vector<std::uint32_t> begin(const Progress& earlier) override;
  Reader reader() override;
  [[nodiscard]] bool is_judged_as_cases() const override { return true; }
  [[nodiscard]] Case case_of(const Trial& trial) const override;

 private:
  const BuiltProblem& built_;
  SampledInputs& sample_;
  std::vector<LargeInput> recipes_;
  /// The reference is not asked from this size on.
  std::atomic<std::int64_t> too_slow_size_{INT64_MAX};
};

}  // namespace judge
