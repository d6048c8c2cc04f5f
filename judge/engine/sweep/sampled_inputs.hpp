#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "engine/sweep/input_source.hpp"

namespace judge {

/// Seeded random inputs, small ones first, each judged once. Each call goes on with new ones.
class SampledInputs : public InputSource {
 public:
  static constexpr std::size_t draws_a_call = 100'000;

  /// The `known` inputs are not drawn again.
  SampledInputs(const BuiltProblem& built, const Words& known);

  [[nodiscard]] std::string id() const override { return "sampled"; }
  std::vector<std::uint32_t> begin(const Progress& earlier) override;
  Reader reader() override;
  [[nodiscard]] std::string memo() const override;

  /// From now on, a sweep gets this many positions past those that are done.
  void set_reach(std::size_t draws) { reach_ = draws; }
  /// False if another position has this input. Other sources take positions from the top down.
  bool claim(std::string_view input, std::uint32_t position);
  /// Throws if many were drawn, and all were invalid.
  void require_some_valid() const;

 private:
  const BuiltProblem& built_;
  std::size_t reach_ = draws_a_call;
  std::atomic<std::size_t> drawn_{0};
  std::atomic<std::size_t> valid_{0};
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::uint32_t> position_by_hash_;
};

}  // namespace judge
