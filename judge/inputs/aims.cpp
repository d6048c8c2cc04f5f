#include "inputs/aims.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace judge {
namespace {

/// `std::sort` is stable up to 16 items.
constexpr Integers crowd_lengths{17, 40};

std::int64_t nearest_in(Integers range, Exact number) {
  return static_cast<std::int64_t>(std::clamp<Exact>(number, range.least, range.most));
}

/// The part of `range` within `reach` of its value nearest to zero.
Integers near_simplest(Integers range, Exact reach) {
  const auto centre = nearest_in(range, 0);
  return {nearest_in(range, centre - reach), nearest_in(range, centre + reach)};
}

}  // namespace

std::int64_t SmallPicker::length(const Site& site, Integers range) {
  // Inner levels grow more slowly, or a grid would be size² cells.
  const auto reach = site.is_outermost ? size_ : std::min<std::int64_t>(size_, 12);
  return Picker::length(site, near_simplest(range, reach));
}

std::int64_t SmallPicker::small(const Site& site, Integers range) {
  return Picker::integer(
      site, near_simplest(range, Exact{size_} * site.step * (site.is_distinct ? 2 : 1)), {});
}

std::int64_t SmallPicker::integer(const Site& site, Integers range, Spot spot) {
  return one_in(2) ? small(site, range) : Picker::integer(site, range, spot);
}

AimedPicker::AimedPicker(Random& random, std::int64_t size, const Hints& hints,
                         std::size_t site_count)
    : SmallPicker(random, size), hints_(hints), fallback_(random, size + 4), states_(site_count) {
  AimedPicker::start_over();
}

void AimedPicker::start_over() {
  std::ranges::fill(states_, SiteState{});
  strings_.clear();
  integer_count_ = 0;
  is_crowded_ = size() > 3 && one_in(12);
  theme_ = {};
  if (one_in(4)) theme_ = {.aim = any_aim(), .pool_size = one_in(3) ? 1 + random().below(2) : 0};
}

AimedPicker::Aim AimedPicker::any_aim() {
  using enum Aim;
  constexpr std::array aims{small,  small, small, small, near,  hinted,
                            hinted, any,   any,   ends,  mixed, mixed};
  // The first inputs stay plain, so that a plain mistake is shown on one.
  return aims.at(random().below(size() > 2 ? aims.size() : 5));
}

AimedPicker::SiteState& AimedPicker::state_of(const Site& site) {
  auto& state = states_[site.id];
  if (state.aim != Aim::unset) return state;
  state = theme_;
  if (state.aim == Aim::unset) {
    state.aim = any_aim();
    if (one_in(3)) state.pool_size = 1 + random().below(state.pool.size());
  }
  if (is_crowded_) state.pool_size = one_in(3) ? 0 : 1 + random().below(3);
  if (site.is_distinct) state.pool_size = 0;
  return state;
}

AimedPicker::Aim AimedPicker::aim_of(const SiteState& state) {
  if (state.aim != Aim::mixed) return state.aim;
  return static_cast<Aim>(
      random().between(static_cast<int>(Aim::small), static_cast<int>(Aim::hinted)));
}

template <class Fits, class Fresh>
std::int64_t AimedPicker::pooled(SiteState& state, Fits fits, Fresh fresh) {
  if (state.pool_size == 0) return fresh();
  const auto place = random().below(state.pool_size);
  if (place >= state.pooled) {
    const auto value = fresh();
    return state.pool.at(state.pooled++) = value;
  }
  return fits(state.pool.at(place)) ? state.pool.at(place) : fresh();
}

std::int64_t AimedPicker::length(const Site& site, Integers range) {
  if (site.alphabet != nullptr && site.alphabet->size() > 0) {
    const auto planned = aimed_string(site, range);
    state_of(site).planned = planned;
    return std::ssize(strings_[planned].letters);
  }
  if (const auto crowd = range.within(crowd_lengths);
      is_crowded_ && site.is_outermost && !crowd.is_empty())
    return random().between(crowd.least, crowd.most);
  if (one_in(16)) return range.least;
  return SmallPicker::length(site, range);
}

std::int64_t AimedPicker::any_integer(Integers range) {
  if (!one_in(2)) {
    // Every number of digits is as likely.
    const auto bits = std::bit_width(static_cast<std::uint64_t>(width_of(range)));
    range = near_simplest(range, Exact{2} << random().below(bits));
  }
  return random().between(range.least, range.most);
}

Exact AimedPicker::near_integer() {
  const auto earlier = [&] {
    return recent_.at(random().below(std::min(integer_count_, recent_.size())));
  };
  const Exact base = earlier();
  const auto hints = hints_.numbers_in({2, INT32_MAX});
  const auto kind = random().below(6);
  if (kind == 0) return base + earlier();
  const auto gap = kind == 1 && !hints.empty() ? hints[random().below(hints.size())] : 0;
  return base + gap + random().between(-1, 1);
}

std::int64_t AimedPicker::aimed_integer(const Site& site, Integers range, Aim aim) {
  const auto nudge = [&] { return one_in(2) ? 0 : site.step * random().between(-1, 1); };
  if (aim == Aim::any) return any_integer(range);
  if (aim == Aim::ends) {
    Exact end = one_in(2) ? range.least : range.most;
    if (range.holds(0) && one_in(4)) end = 0;
    if (site.round > 1 && one_in(2)) end = any_integer(range) / site.round * site.round;
    return nearest_in(range, end + nudge());
  }
  if (aim == Aim::near && integer_count_ > 0) {
    if (const auto near = near_integer(); near == nearest_in(range, near))
      return nearest_in(range, near);
  }
  if (const auto hints =
          aim == Aim::hinted ? hints_.numbers_in(range) : std::span<const std::int64_t>();
      !hints.empty()) {
    const Exact hint = hints[random().below(hints.size())];
    return nearest_in(range, hint + nudge());
  }
  return small(site, range);
}

std::int64_t AimedPicker::integer(const Site& site, Integers range, Spot /*spot*/) {
  if (range.least == range.most) return range.least;
  if (site.is_count) return length(site, range);
  auto& state = state_of(site);
  const auto value = pooled(
      state, [&](std::int64_t known) { return range.holds(known); },
      [&] { return aimed_integer(site, range, aim_of(state)); });
  return recent_.at(integer_count_++ % recent_.size()) = value;
}

double AimedPicker::real(const Site& site, Range<double> range, Spot spot) {
  auto& state = state_of(site);
  const auto fresh = [&] {
    const auto aim = aim_of(state);
    if (aim == Aim::any) return Picker::real(site, range, spot);
    if (aim == Aim::ends) return one_in(2) ? range.least : range.most;
    const auto quarters = static_cast<double>(random().between(-4 * size(), 4 * size()));
    return std::clamp(std::clamp(0.0, range.least, range.most) + (quarters / 4), range.least,
                      range.most);
  };
  return std::bit_cast<double>(pooled(
      state, [](std::int64_t) { return true; },
      [&] { return std::bit_cast<std::int64_t>(fresh()); }));
}

std::int64_t AimedPicker::option(const Site& site, std::int64_t count, Spot spot) {
  auto& state = state_of(site);
  return pooled(
      state, [&](std::int64_t known) { return known < count; },
      [&]() -> std::int64_t {
        if (aim_of(state) != Aim::ends) return Picker::option(site, count, spot);
        // Mostly the last, which makes a chain where it names the item before.
        return one_in(4) ? 0 : count - 1;
      });
}

std::int32_t AimedPicker::aimed_letter(const Site& site, Aim aim) {
  const auto count = site.alphabet->size();
  if (aim == Aim::ends) return one_in(2) ? 0 : static_cast<std::int32_t>(count - 1);
  const auto few = std::min(count, 2 + (size() / 3));
  return static_cast<std::int32_t>(random().below(aim == Aim::small ? few : count));
}

bool AimedPicker::join_hints(const Site& site, Integers lengths, Letters& letters) {
  const auto words = hints_.words_in(*site.alphabet);
  if (words.empty()) return false;
  const auto* word = &words[random().below(words.size())];
  for (auto count = 1 + random().below(4); count > 0 || std::ssize(letters) < lengths.least;) {
    if (std::ssize(letters) >= lengths.least &&
        std::ssize(letters) + std::ssize(*word) > lengths.most)
      break;
    letters.insert(letters.end(), word->begin(), word->end());
    if (one_in(8)) letters.push_back(aimed_letter(site, Aim::any));
    if (!one_in(4)) word = &words[random().below(words.size())];
    count -= count > 0 ? 1 : 0;
  }
  return true;
}

bool AimedPicker::vary_earlier(const Site& site, Letters& letters) {
  if (strings_.empty()) return false;
  const auto& earlier = strings_[random().below(strings_.size())];
  if (earlier.alphabet != site.alphabet || earlier.letters.empty()) return false;
  letters = earlier.letters;
  const auto at = random().between(0, std::ssize(letters) - 1);
  const auto change = random().below(7);
  if (change == 0) letters.resize(at + 1);
  if (change == 1) letters.erase(letters.begin(), letters.begin() + at);
  if (change == 2) letters.push_back(aimed_letter(site, Aim::any));
  if (change == 3) letters[at] = aimed_letter(site, Aim::any);
  if (change == 4) std::swap(letters[at], letters.back());
  if (change == 5 && letters.size() < 64)
    letters.insert(letters.end(), earlier.letters.begin(), earlier.letters.end());
  return true;
}

std::size_t AimedPicker::aimed_string(const Site& site, Integers lengths) {
  auto& state = state_of(site);
  const auto fresh = [&] {
    const auto aim = aim_of(state);
    Letters letters;
    const bool is_spelled = (aim == Aim::hinted && join_hints(site, lengths, letters)) ||
                            (aim == Aim::near && vary_earlier(site, letters));
    if (!is_spelled) {
      const bool is_long = (is_crowded_ && site.is_outermost) || (aim == Aim::ends && one_in(4));
      lengths.least =
          is_long ? nearest_in(lengths, crowd_lengths.most) : SmallPicker::length(site, lengths);
    }
    letters.resize(std::min(std::ssize(letters), lengths.most));
    // A pool of one also stands for a string of one letter, such as "000".
    const auto is_run = state.pool_size == 1 && one_in(2);
    while (std::ssize(letters) < lengths.least)
      letters.push_back(is_run && !letters.empty() ? letters.back() : aimed_letter(site, aim));
    strings_.push_back({site.alphabet, std::move(letters)});
    return std::ssize(strings_) - 1;
  };
  return pooled(
      state, [&](std::int64_t known) { return lengths.holds(std::ssize(strings_[known].letters)); },
      fresh);
}

void AimedPicker::spell(const Site& site, Spot /*spot*/, Letters& letters) {
  const auto count = std::ssize(letters);
  auto planned = std::exchange(state_of(site).planned, std::nullopt);
  if (!planned || std::ssize(strings_[*planned].letters) != count)
    planned = aimed_string(site, {count, count});
  letters = strings_[*planned].letters;
}

Arrangement AimedPicker::arrangement(const Site& site) {
  constexpr std::array wanted{Arrangement::sorted, Arrangement::reversed, Arrangement::palindrome};
  const auto kind = random().below(site.is_outermost ? 20 : 60);
  return kind < wanted.size() && state_of(site).pool_size == 0 ? wanted.at(kind)
                                                               : Arrangement::as_drawn;
}

std::string_view AimedPicker::shape(std::span<const std::string_view> names) {
  return one_in(3) ? names[random().below(names.size())] : "";
}

}  // namespace judge
