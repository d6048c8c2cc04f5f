#pragma once

#include <cstdint>

namespace judge {

/// SplitMix64. The standard distributions differ between libraries; this gives one sequence a seed
/// on every machine.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1. A count of 0 stands for 2^64.
  std::uint64_t below(std::uint64_t count) { return count == 0 ? next() : next() % count; }

  /// Both ends included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    const auto start = static_cast<std::uint64_t>(least);
    return static_cast<std::int64_t>(start + below(static_cast<std::uint64_t>(most) - start + 1));
  }

 private:
  std::uint64_t state_;
};

}  // namespace judge
