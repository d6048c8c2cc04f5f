#include "engine/sweep/extreme_inputs.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/sized_input.hpp"
#include "engine/sweep/sampler.hpp"

namespace judge {
namespace {

std::vector<std::int64_t> sizes_up_to(std::int64_t largest) {
  constexpr std::int64_t step = 8;
  std::vector<std::int64_t> sizes;
  for (std::int64_t size = 2; size < largest / 2 && size < INT64_MAX / step; size *= step)
    sizes.push_back(size);
  sizes.insert(std::ranges::upper_bound(sizes, 1024), largest);
  return sizes;
}

}  // namespace

ExtremeInputs::ExtremeInputs(const BuiltProblem& built, SampledInputs& sample)
    : built_(built), sample_(sample) {
  const auto shapes = Rules(built).shapes();
  if (shapes.empty()) return;
  // A generator has one shape, so it gets more seeds.
  const std::int64_t seeds = shapes.size() == 1 ? 4 : 1;
  for (const auto size : sizes_up_to(size_of_largest(built.problem))) {
    for (const auto& shape : shapes) {
      for (std::int64_t seed = 1; seed <= seeds; ++seed) recipes_.push_back({shape, size, seed});
    }
  }
}

std::vector<std::uint32_t> ExtremeInputs::begin(const Progress& /*earlier*/) {
  std::vector<std::uint32_t> order(recipes_.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

InputSource::Reader ExtremeInputs::reader() {
  return [this, sampler = std::make_shared<Sampler>(built_),
          answered = std::vector<Answered>()](std::span<const std::uint32_t> positions) mutable {
    answered.clear();
    answered.reserve(positions.size());
    std::vector<Trial> trials;
    for (const auto position : positions) {
      const auto& large = recipes_[position];
      const auto input = make_sized(built_.problem, sampler->rules(), large).input;
      if (!input) continue;
      const auto text = to_text(*input);
      if (!sample_.claim(text, UINT32_MAX - 1 - position)) continue;
      std::vector<Answered> with_answer;
      if (large.size < too_slow_size_) {
        with_answer = sampler->answer({text}, true);
      } else {
        with_answer.push_back({text, std::string(AnswerTable::unanswered)});
      }
      if (with_answer.empty()) continue;
      const auto& row = answered.emplace_back(std::move(with_answer.front()));
      if (row.expected == AnswerTable::unanswered && large.size < too_slow_size_)
        too_slow_size_ = large.size;
      trials.push_back({position, {row.input, row.expected}});
    }
    return trials;
  };
}

Case ExtremeInputs::case_of(const Trial& trial) const {
  auto made = trial.row.parsed();
  if (trial.row.input.size() > large_input_bytes) made.large = recipes_[trial.position];
  return made;
}

}  // namespace judge
