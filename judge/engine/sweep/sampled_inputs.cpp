#include "engine/sweep/sampled_inputs.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "engine/sweep/sampler.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::uint32_t no_position = UINT32_MAX;

}  // namespace

SampledInputs::SampledInputs(const BuiltProblem& built, const Words& known) : built_(built) {
  for (const auto& input : known) claim(input, no_position);
}

bool SampledInputs::claim(std::string_view input, std::uint32_t position) {
  const auto hash = std::hash<std::string_view>()(input);
  const std::scoped_lock lock(mutex_);
  return position_by_hash_.try_emplace(hash, position).first->second == position;
}

std::vector<std::uint32_t> SampledInputs::begin(const Progress& earlier) {
  for (const auto line : split(earlier.memo, '\n')) {
    std::uint64_t hash = 0;
    std::uint32_t position = 0;
    std::from_chars(std::from_chars(line.begin(), line.end(), hash).ptr + 1, line.end(), position);
    // An input that was drawn first and stored later keeps its position.
    position_by_hash_[hash] = position;
  }
  const auto first = std::min(earlier.marks.find(Progress::unchecked), earlier.marks.size());
  std::vector<std::uint32_t> order(std::max(first + reach_, earlier.marks.size()));
  std::iota(order.begin(), order.end(), 0);
  return order;
}

InputSource::Reader SampledInputs::reader() {
  return [this, sampler = std::make_shared<Sampler>(built_),
          answered = std::vector<Answered>()](std::span<const std::uint32_t> positions) mutable {
    Words inputs;
    std::unordered_map<std::string, std::uint32_t> position_of;
    for (const auto position : positions) {
      ++drawn_;
      const auto input = sampler->draw(0, position);
      if (!input) continue;
      ++valid_;
      auto text = to_text(*input);
      if (!claim(text, position)) continue;
      position_of[text] = position;
      inputs.push_back(std::move(text));
    }
    answered = sampler->answer(inputs);
    std::vector<Trial> trials;
    trials.reserve(answered.size());
    for (const auto& [input, expected] : answered)
      trials.push_back({position_of[input], {input, expected}});
    return trials;
  };
}

std::string SampledInputs::memo() const {
  const std::scoped_lock lock(mutex_);
  std::string text;
  for (const auto& [hash, position] : position_by_hash_) {
    if (position != no_position) text += fmt::format("{} {}\n", hash, position);
  }
  return text;
}

void SampledInputs::require_some_valid() const {
  if (drawn_ < draws_a_call || valid_ > 0) return;
  fail(
      "none of {} random inputs was valid; state tighter constraints in problem.json, or write "
      "`generate` in the problem's rules",
      with_commas(drawn_));
}

}  // namespace judge
