#include "model/constraint_text.hpp"

#include "text/format.hpp"

namespace judge {

std::string json_text(const Value& value) {
  Words parts;
  if (const auto* members = value.as<Object>()) {
    for (const auto& member : *members)
      parts.push_back(quote(member.key) + ": " + json_text(member.value));
    return fmt::format("{{{}}}", join(parts, ", "));
  }
  const auto* items = value.as<List>();
  if (items == nullptr) return to_text(value);
  for (const auto& item : *items) parts.push_back(json_text(item));
  return fmt::format("[{}]", join(parts, ", "));
}

std::string constraints_text(const Problem& problem) {
  return json_text(problem.constraints.stated);
}

}  // namespace judge
