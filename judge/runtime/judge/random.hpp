#pragma once

#include <cstdint>

namespace judge {

/// SplitMix64. The standard distributions differ between libraries; this gives one sequence a seed
/// on every machine.
class Random {
 public:
  /// Through this the judge records the choices of a `generate`, and changes them to shrink an
  /// input.
  class Tracer {
   public:
    virtual ~Tracer() = default;
    virtual std::int64_t pick(std::int64_t fresh, std::int64_t least, std::int64_t most) = 0;
  };

  explicit Random(std::uint64_t seed, Tracer* tracer = nullptr) : state_(seed), tracer_(tracer) {}

  std::uint64_t next() {
    return static_cast<std::uint64_t>(
        traced(static_cast<std::int64_t>(next_bits()), INT64_MIN, INT64_MAX));
  }

  /// From 0 to `count` - 1. A count of 0 stands for 2^64.
  std::uint64_t below(std::uint64_t count) {
    return static_cast<std::uint64_t>(between(0, static_cast<std::int64_t>(count - 1)));
  }

  /// Both ends included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    const auto start = static_cast<std::uint64_t>(least);
    const auto count = static_cast<std::uint64_t>(most) - start + 1;
    const auto bits = next_bits();
    return traced(static_cast<std::int64_t>(start + (count == 0 ? bits : bits % count)), least,
                  most);
  }

 private:
  std::uint64_t next_bits() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::int64_t traced(std::int64_t fresh, std::int64_t least, std::int64_t most) {
    return tracer_ != nullptr && least <= most ? tracer_->pick(fresh, least, most) : fresh;
  }

  std::uint64_t state_;
  Tracer* tracer_;
};

}  // namespace judge
