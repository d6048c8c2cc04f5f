#include "inputs/wording.hpp"

namespace judge {

Message each_of(const Messages& items) {
  auto list = items.at(0);
  for (std::size_t i = 1; i < items.size(); ++i) list = say("{earlier} and {next}", list, items[i]);
  return list;
}

Message one_of(const Messages& items) {
  auto list = items.at(0);
  for (std::size_t i = 1; i < items.size(); ++i) list = say("{earlier} or {next}", list, items[i]);
  return list;
}

Message broken_by(const std::string& name, const std::string& condition,
                  const std::vector<NamedValue>& values) {
  if (values.empty()) return say("{name} breaks {condition}", name, condition);
  Messages items;
  for (const auto& each : values) items.push_back(say("{term} is {value}", each.name, each.value));
  return say("{name} breaks {condition}: {values}", name, condition, each_of(items));
}

}  // namespace judge
