// The key `choices`, which integers and strings share.
#pragma once

#include "inputs/reading.hpp"
#include "inputs/value_set.hpp"

namespace judge {

class Choosing {
 public:
  explicit Choosing(NodeReading& reading)
      : values_(reading.list("choices", reading.type().scalar,
                             [] { return say("a list of the allowed values"); })),
        is_assumed_(reading.is_assumed("choices")) {
    for (const auto& value : values_) set_.add(value);
    if (!values_.empty())
      reading.describe("choices", say("{name} chooses from {values}", reading.subject(),
                                      to_text(values_, ", ")));
  }

  /// Empty if none are stated.
  [[nodiscard]] const List& values() const { return values_; }
  [[nodiscard]] bool binds() const { return !values_.empty() && !is_assumed_; }

  [[nodiscard]] Cause check(const Value& value, const Scope& scope) const {
    if (values_.empty() || (is_assumed_ && !scope.heeds_assumptions) || set_.find(value))
      return std::nullopt;
    return scope.cause([&] {
      return say("{name} is {value}, but must be one of {values}", scope.name(), preview(value),
                 preview({values_}, 80));
    });
  }

 private:
  List values_;
  ValueSet set_;
  bool is_assumed_;
};

}  // namespace judge
