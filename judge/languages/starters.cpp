#include "languages/starters.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/text.hpp"

namespace judge {

std::string parameter_list(const Signature& signature, std::string_view pattern,
                           std::string_view keywords, const Spelling& spelling) {
  Words parameters;
  for (const auto& [name, type] : signature.parameters) {
    const auto usable = contains(keywords, " " + name + " ") ? name + "_" : name;
    parameters.push_back(fmt::format(fmt::runtime(pattern), usable, spell(type, spelling)));
  }
  return join(parameters, ", ");
}

std::string empty_value(Type type, const char* list, const char* falsehood) {
  if (type.depth > 0) return list;
  if (type.scalar == Scalar::string) return "\"\"";
  return type.scalar == Scalar::boolean ? falsehood : "0";
}

std::string variable_name(const Signature& signature) {
  std::string name = "answer";
  while (std::ranges::count(signature.parameters, name, &Parameter::name) > 0) name += "_";
  return name;
}

}  // namespace judge
