#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/type.hpp"

namespace judge {

struct Parameter {
  std::string name;
  Type type;
};

struct Signature {
  Type result;
  std::vector<Parameter> parameters;
  bool is_guessed = false;  ///< From a page, so an integer answer may be of either width.
};

/// As problem.json writes it.
std::string spell(const Signature& signature);
std::vector<std::string> parameter_names(const Signature& signature);
/// "n = 1, info = [1,0]", each value in at most `width` columns.
std::string describe_input(const Signature& signature, const List& input, std::size_t width = 200);

}  // namespace judge
