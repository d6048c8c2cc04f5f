#include "model/evidence.hpp"

#include <array>

namespace judge {

std::string_view code_of(Gap gap) {
  constexpr std::array<std::string_view, static_cast<std::size_t>(Gap::not_tried) + 1> codes{
      "no_efficiency_limit",
      "unknown_length",
      "limits_only",
      "luck_not_varied",
      "no_reference",
      "slow_reference",
      "lucky_reference",
      "failed_reference",
      "out_of_type",
      "inexact_input",
      "uneven_table",
      "invalid_draw",
      "nothing_drawn",
      "size_not_reached",
      "may_be_invalid",
      "sampled",
      "not_tried"};
  return codes.at(static_cast<std::size_t>(gap));
}

bool lacks_answer(Gap gap) {
  return gap == Gap::limits_only || (gap >= Gap::no_reference && gap <= Gap::lucky_reference);
}

bool leaves_out(Gap gap) { return gap >= Gap::failed_reference && gap <= Gap::invalid_draw; }

void Evidence::add(Gap gap, const Message& example, std::size_t inputs) {
  if (inputs == 0) return;
  auto& extent = gaps[gap];
  extent.inputs += inputs;
  if (extent.example.empty()) extent.example = example;
}

void Evidence::add(const Evidence& other) {
  for (const auto& [gap, extent] : other.gaps) add(gap, extent.example, extent.inputs);
}

std::size_t Evidence::count(bool (*is_of_sort)(Gap)) const {
  std::size_t inputs = 0;
  for (const auto& [gap, extent] : gaps) inputs += is_of_sort(gap) ? extent.inputs : 0;
  return inputs;
}

bool Evidence::allows_pass() const { return gaps.upper_bound(Gap::limits_only) == gaps.end(); }

}  // namespace judge
