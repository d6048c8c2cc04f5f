#include "engine/sweep/listed_inputs.hpp"

#include <algorithm>
#include <unordered_map>

namespace judge {

std::vector<std::uint32_t> ListedInputs::begin(const Progress& /*earlier*/) {
  std::vector<std::uint32_t> order;
  order.reserve(table_.size());
  std::vector<bool> placed(table_.size());
  const auto place = [&](std::uint32_t position) {
    if (!placed[position]) order.push_back(position);
    placed[position] = true;
  };
  std::ranges::for_each(table_.hard(), place);
  for (std::uint32_t position = 0; position < table_.size(); ++position) place(position);
  return order;
}

InputSource::Reader ListedInputs::reader() {
  return [this](std::span<const std::uint32_t> positions) {
    std::vector<Trial> trials;
    trials.reserve(positions.size());
    for (const auto position : positions) trials.push_back({position, table_.row(position)});
    return trials;
  };
}

std::vector<std::optional<std::uint32_t>> ListedInputs::positions_of(const Words& inputs) const {
  std::unordered_map<std::string_view, std::optional<std::uint32_t>> found;
  // With room to spare, a row that is not wanted mostly meets an empty bucket.
  found.reserve(32 * inputs.size());
  for (const auto& input : inputs) found[input];
  for (std::uint32_t position = 0; position < table_.size(); ++position) {
    const auto wanted = found.find(table_.row(position).input);
    if (wanted != found.end() && !wanted->second) wanted->second = position;
  }
  std::vector<std::optional<std::uint32_t>> positions;
  positions.reserve(inputs.size());
  for (const auto& input : inputs) positions.push_back(found[input]);
  return positions;
}

}  // namespace judge
