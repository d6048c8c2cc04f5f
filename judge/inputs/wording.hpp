// Ranges, lists and conditions, as messages about constraints write them.
#pragma once

#include "model/constraint.hpp"
#include "text/message.hpp"

namespace judge {

/// "5", or "from 1 to 9".
template <class Number>
Message spell_range(Range<Number> range) {
  if (range.least == range.most) return fmt::format("{}", range.least);
  return say("from {lowest} to {highest}", range.least, range.most);
}

/// "a and b". There is at least one item.
Message each_of(const Messages& items);
/// "a or b". There is at least one item.
Message one_of(const Messages& items);

struct NamedValue {
  std::string name;
  std::string value;

  bool operator==(const NamedValue&) const = default;
};

/// "k breaks k <= n: k is 3 and n is 2"
Message broken_by(const std::string& name, const std::string& condition,
                  const std::vector<NamedValue>& values);

}  // namespace judge
