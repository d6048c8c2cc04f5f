// Even draws miss most real mistakes. So for each input, each site takes an aim: ties, the ends of
// its range, near matches, or the numbers and words of the problem.
#pragma once

#include <array>

#include "inputs/bounds.hpp"
#include "inputs/hints.hpp"
#include "inputs/picker.hpp"

namespace judge {

/// Keeps lengths, and half of the numbers, within `size` of the smallest that are allowed.
class SmallPicker : public Picker {
 public:
  SmallPicker(Random& random, std::int64_t size) : Picker(random), size_(size) {}

  std::int64_t length(const Site& site, Integers range) override;
  std::int64_t integer(const Site& site, Integers range, Spot spot) override;

 protected:
  [[nodiscard]] std::int64_t size() const { return size_; }
  bool one_in(std::uint64_t count) { return random().below(count) == 0; }
  std::int64_t small(const Site& site, Integers range);

 private:
  std::int64_t size_;
};

class AimedPicker : public SmallPicker {
 public:
  AimedPicker(Random& random, std::int64_t size, const Hints& hints, std::size_t site_count);

  void start_over() override;
  std::int64_t length(const Site& site, Integers range) override;
  std::int64_t integer(const Site& site, Integers range, Spot spot) override;
  double real(const Site& site, Range<double> range, Spot spot) override;
  std::int64_t option(const Site& site, std::int64_t count, Spot spot) override;
  void spell(const Site& site, Spot spot, Letters& letters) override;
  Arrangement arrangement(const Site& site) override;
  std::string_view shape(std::span<const std::string_view> names) override;
  bool shuffles() override { return !one_in(4); }
  Picker& fallback() override { return fallback_; }

 private:
  /// `mixed` takes another for each value.
  enum class Aim : std::uint8_t { unset, small, any, ends, near, hinted, mixed };

  struct SiteState {
    Aim aim = Aim::unset;
    /// If it is not 0, only so many values are drawn, and then used again and again.
    std::size_t pool_size = 0;
    std::size_t pooled = 0;
    std::array<std::int64_t, 4> pool{};
    std::optional<std::size_t> planned;  ///< The string whose length was just given.
  };
  struct DrawnString {
    const Alphabet* alphabet;
    Letters letters;
  };

  Aim any_aim();
  SiteState& state_of(const Site& site);
  Aim aim_of(const SiteState& state);
  /// A value of the pool that `fits`, or else a `fresh` one.
  template <class Fits, class Fresh>
  std::int64_t pooled(SiteState& state, Fits fits, Fresh fresh);

  std::int64_t any_integer(Integers range);
  Exact near_integer();
  std::int64_t aimed_integer(const Site& site, Integers range, Aim aim);

  std::int32_t aimed_letter(const Site& site, Aim aim);
  bool join_hints(const Site& site, Integers lengths, Letters& letters);
  bool vary_earlier(const Site& site, Letters& letters);
  /// Its place in `strings_`.
  std::size_t aimed_string(const Site& site, Integers lengths);

  const Hints& hints_;
  SmallPicker fallback_;
  std::vector<SiteState> states_;
  SiteState theme_;          ///< If it has an aim, all sites share that.
  bool is_crowded_ = false;  ///< Many items, with few different values.
  std::array<std::int64_t, 8> recent_{};
  std::size_t integer_count_ = 0;
  std::vector<DrawnString> strings_;
};

}  // namespace judge
