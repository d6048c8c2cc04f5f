#include "inputs/scope.hpp"

#include "inputs/wording.hpp"

namespace judge {

std::string Scope::name() const {
  std::string text;
  for (const auto* part = part_; part != nullptr; part = part->outer_) {
    if (part->name_ == nullptr) {
      text.insert(0, fmt::format("[{}]", part->index));
    } else {
      text.insert(0, (part->outer_ != nullptr ? "." : "") + printable(*part->name_));
    }
  }
  return text;
}

Cause Scope::outside(const Value& value, Integers allowed) const {
  return cause([&] {
    return say("{name} is {value}, but must be {range}", name(), preview(value),
               spell_range(allowed));
  });
}

Cause Scope::wrong_length(std::int64_t length, Integers allowed) const {
  return cause([&] {
    return say("{name} has length {length}, but it must be {range}", name(), length,
               spell_range(allowed));
  });
}

}  // namespace judge
