#include "inputs/constraints.hpp"

#include <algorithm>

#include "inputs/reading.hpp"

namespace judge {

Constraints read_constraints(const Value& inputs, const Signature& signature,
                             const std::string& file, int line) {
  const Value nothing{Object{}};
  const Fields stated(inputs, file, line, [] { return "inputs"; });
  auto names = parameter_names(signature);
  names.emplace_back(std::ranges::count(names, "answer") > 0 ? "return" : "answer");
  stated.allow_only(names);

  const auto model = std::make_shared<InputModel>();
  model->signature = signature;
  model->parameter_count = signature.parameters.size();
  if (stated.find(names.back()) != nullptr)
    model->signature.parameters.push_back({names.back(), signature.result});
  model->outlines.resize(model->signature.parameters.size());
  ModelDraft draft{*model};
  for (std::size_t i = 0; i < model->outlines.size(); ++i) {
    const auto& name = names[i];
    model->nodes.push_back(NodeReading::parameter_node(
        draft, i,
        stated.find(name) != nullptr ? stated.inner(name, [name] { return name; })
                                     : Fields(nothing, file, line)));
  }
  finish_model(draft);
  return {inputs, std::move(draft.statements), model};
}

Constraints unconstrained(const Signature& signature) {
  Object inputs;
  for (const auto& [name, type] : signature.parameters) {
    Object keys;
    if (type.levels() > 0) keys.push_back({.key = "lengths", .value = {List(type.levels())}});
    if (type.is_number()) keys.push_back({.key = "range"});
    if (type.scalar == Scalar::string) keys.push_back({.key = "alphabet"});
    inputs.push_back({.key = name, .value = {keys}});
  }
  return read_constraints({inputs}, signature);
}

}  // namespace judge
