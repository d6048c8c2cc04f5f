#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "engine/core/oracle.hpp"
#include "engine/sweep/input_source.hpp"

namespace judge {

/// For input `number` of the seed's sequence, which begins with the smallest sizes.
LargeInput sample_recipe(std::uint64_t seed, std::size_t number);
/// That input. It may be invalid.
List draw_sample(Rules& rules, std::uint64_t seed, std::size_t number);

/// Seeded random inputs, small ones first, each judged once. Each call goes on with new ones.
class SampledInputs : public InputSource {
 public:
  /// The `known` inputs are not drawn again.
  SampledInputs(const BuiltProblem& built, const Words& known);

  [[nodiscard]] std::string id() const override { return "sampled " + built_.hints.text(); }
  std::vector<std::uint32_t> begin(const Progress& earlier) override;
  Reader reader() override;
  [[nodiscard]] std::string memo() const override;
  [[nodiscard]] Case case_of(const Trial& trial) const override;

  /// False if another position has this input. Other sources take positions from the top down.
  bool claim(std::string_view input, std::uint32_t position);

 private:
  const BuiltProblem& built_;
  std::atomic<std::size_t> usable_{0};
  std::atomic<std::size_t> reference_failures_{0};
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::uint32_t> position_by_hash_;
};

}  // namespace judge
