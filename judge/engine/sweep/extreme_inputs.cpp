#include "engine/sweep/extreme_inputs.hpp"

#include <numeric>

#include "engine/core/cached_message.hpp"
#include "text/format.hpp"

namespace judge {

ExtremeInputs::ExtremeInputs(const BuiltProblem& built, SampledInputs& sample, Sizes sizes)
    : built_(built), sample_(sample), sizes_(sizes) {
  constexpr std::int64_t step = 8;
  const auto shapes = Rules(built).shapes();
  if (shapes.empty()) return;
  const auto add_size = [&](std::int64_t size) {
    // A generator has one shape, so it gets more seeds.
    for (std::int64_t seed = 1; seed <= (shapes.size() == 1 ? 4 : 1); ++seed) {
      for (const auto& shape : shapes) recipes_.push_back({shape, size, seed});
    }
  };
  const auto largest = size_of_largest(built.problem);
  if (sizes == Sizes::largest) {
    add_size(largest);
    return;
  }
  for (std::int64_t size = 2; size < largest / 2 && size < INT64_MAX / step; size *= step)
    add_size(size);
}

std::vector<std::uint32_t> ExtremeInputs::begin(const Progress& earlier) {
  if (const auto end = earlier.memo.find('\n'); end != std::string::npos) {
    best_share_ = std::strtod(earlier.memo.c_str(), nullptr);
    shortfall_ = cached_message(earlier.memo.substr(end + 1));
  }
  std::vector<std::uint32_t> order(recipes_.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

std::string ExtremeInputs::memo() const {
  const std::scoped_lock lock(mutex_);
  return fmt::format("{}\n{}", best_share_, cached_text(shortfall_));
}

void ExtremeInputs::note_reach(const SizedInput& made) {
  const double share = made.shortfall ? made.shortfall->share() : (made.input ? 1 : 0);
  const std::scoped_lock lock(mutex_);
  if (share <= best_share_) return;
  best_share_ = share;
  shortfall_ = made.shortfall ? made.shortfall->text() : made.refusal;
}

InputSource::Reader ExtremeInputs::reader() {
  return [this, rules = std::make_shared<Rules>(built_),
          oracle = std::make_shared<Oracle>(built_, Oracle::brief_seconds),
          texts = Words()](std::span<const std::uint32_t> positions) mutable {
    texts.clear();
    texts.reserve(2 * positions.size());
    std::vector<Trial> trials;
    for (const auto position : positions) {
      const auto made = make_sized(built_.problem, *rules, recipes_[position]);
      note_reach(made);
      if (!made.input) continue;
      recipes_[position] = made.recipe;
      const auto& input = texts.emplace_back(to_text(*made.input));
      const std::uint32_t from_top = (2 * position) + (sizes_ == Sizes::largest ? 1 : 2);
      if (sample_.claim(input, UINT32_MAX - from_top))
        trials.push_back({position, {input, texts.emplace_back(oracle->answer(input).line())}});
    }
    return trials;
  };
}

Case ExtremeInputs::case_of(const Trial& trial) const {
  auto made = trial.row.parsed();
  made.drawn_as = recipes_[trial.position];
  if (trial.row.input.size() > large_input_bytes) made.large = made.drawn_as;
  return made;
}

}  // namespace judge
