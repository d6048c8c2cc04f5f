#pragma once

#include "engine/core/sized_input.hpp"
#include "engine/sweep/sampled_inputs.hpp"

namespace judge {

/// Inputs of chosen sizes in each shape. It shares no input with the sample.
class ExtremeInputs : public InputSource {
 public:
  enum class Sizes : std::uint8_t {
    growing,  ///< A slow reference still answers the first of these.
    largest,
  };

  ExtremeInputs(const BuiltProblem& built, SampledInputs& sample, Sizes sizes);

  [[nodiscard]] std::string id() const override {
    return sizes_ == Sizes::largest ? "largest" : "growing";
  }
  std::vector<std::uint32_t> begin(const Progress& earlier) override;
  Reader reader() override;
  [[nodiscard]] std::string memo() const override;
  [[nodiscard]] bool is_judged_as_cases() const override { return true; }
  [[nodiscard]] Case case_of(const Trial& trial) const override;

  /// A sentence on how far the inputs so far stay below the limits. Empty if one reached them.
  [[nodiscard]] const Message& shortfall() const { return shortfall_; }

 private:
  void note_reach(const SizedInput& made);

  const BuiltProblem& built_;
  SampledInputs& sample_;
  Sizes sizes_;
  std::vector<LargeInput> recipes_;
  mutable std::mutex mutex_;  ///< Guards the two below.
  double best_share_ = -1;
  Message shortfall_;
};

}  // namespace judge
