#include "engine/sweep/stored_inputs.hpp"

#include <algorithm>
#include <numeric>

#include "builds/hash.hpp"
#include "engine/core/oracle.hpp"

namespace judge {

StoredInputs::StoredInputs(const std::vector<Case>& cases) {
  for (const auto& stored : cases) cases_.push_back(&stored);
  std::ranges::sort(cases_, [](const Case* left, const Case* right) {
    const auto order = compare_size(left->input, right->input);
    return std::is_eq(order) ? left < right : std::is_lt(order);
  });
  for (const auto* stored : cases_) {
    inputs_.push_back(stored->input.text());
    const auto& gaps = stored->evidence.gaps;
    answers_.push_back(gaps.empty()
                           ? stored->expected.text()
                           : Answer{"", gaps.begin()->first, gaps.begin()->second.example}.line());
  }
}

std::string StoredInputs::id() const {
  Words tags;
  for (const auto* stored : cases_) tags.push_back(join(stored->tags, ","));
  return hash_of_parts({hash_of_parts(inputs_), hash_of_parts(answers_), hash_of_parts(tags)});
}

std::vector<std::uint32_t> StoredInputs::begin(const Progress& /*earlier*/) {
  std::vector<std::uint32_t> order(cases_.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

InputSource::Reader StoredInputs::reader() {
  return [this](std::span<const std::uint32_t> positions) {
    std::vector<Trial> trials;
    for (const auto position : positions)
      trials.push_back({position, {inputs_[position], answers_[position]}});
    return trials;
  };
}

}  // namespace judge
