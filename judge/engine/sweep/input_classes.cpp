#include "engine/sweep/input_classes.hpp"

#include <algorithm>

namespace judge {

std::vector<InputClass> rarest_first(MembersByClass members) {
  std::vector<InputClass> classes;
  for (auto& [name, positions] : members) classes.push_back({name, std::move(positions)});
  std::ranges::sort(classes, {}, [](const InputClass& group) {
    return std::pair(group.members.size(), std::string_view(group.name));
  });
  return classes;
}

}  // namespace judge
