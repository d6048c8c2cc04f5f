#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace judge {

struct InputClass {
  std::string name;
  std::vector<std::uint32_t> members;  ///< Positions in some list of inputs, ascending.
};

using MembersByClass = std::map<std::string, std::vector<std::uint32_t>>;

/// Classes of one size stay in the order of their names.
std::vector<InputClass> rarest_first(MembersByClass members);

}  // namespace judge
