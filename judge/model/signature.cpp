#include "model/signature.hpp"

#include "text/format.hpp"
#include "text/text.hpp"

namespace judge {

std::string spell(const Signature& signature) {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const auto& [name, type] : signature.parameters)
    parameters.push_back(spell(type) + " " + name);
  return fmt::format("{} solution({})", spell(signature.result), join(parameters, ", "));
}

std::vector<std::string> parameter_names(const Signature& signature) {
  std::vector<std::string> names;
  names.reserve(signature.parameters.size());
  for (const auto& parameter : signature.parameters) names.push_back(parameter.name);
  return names;
}

std::string describe_input(const Signature& signature, const List& input, std::size_t width) {
  auto pieces = parameter_names(signature);
  for (std::size_t i = 0; i < input.size(); ++i) pieces.at(i) += " = " + preview(input[i], width);
  return join(pieces, ", ");
}

}  // namespace judge
