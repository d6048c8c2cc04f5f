#include "exec/starters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/text.hpp"

namespace judge {
namespace {

/// `pattern` has the name at {0} and the type at {1}. A name that is one of the language's
/// `keywords`, though not one of C++, gains an underscore.
std::string parameter_list(const Signature& signature, std::string_view pattern,
                           std::string_view keywords, const Spelling& spelling = cpp_spelling) {
  Words parameters;
  for (const auto& [name, type] : signature.parameters) {
    const auto usable = contains(keywords, " " + name + " ") ? name + "_" : name;
    parameters.push_back(fmt::format(fmt::runtime(pattern), usable, spell(type, spelling)));
  }
  return join(parameters, ", ");
}

std::string empty_value(Type type, const char* list, const char* falsehood = "false") {
  if (type.depth > 0) return list;
  if (type.scalar == Scalar::string) return "\"\"";
  return type.scalar == Scalar::boolean ? falsehood : "0";
}

std::string variable_name(const Signature& signature) {
  std::string name = "answer";
  while (std::ranges::count(signature.parameters, name, &Parameter::name) > 0) name += "_";
  return name;
}

}  // namespace

std::string declare_javascript(const Signature& signature) {
  constexpr auto keywords =
      " debugger extends finally function import in instanceof null super typeof var with ";
  return fmt::format("function solution({})", parameter_list(signature, "{0}", keywords));
}

std::string declare_java(const Signature& signature) {
  constexpr auto keywords =
      " abstract assert boolean byte extends final finally implements import instanceof interface "
      "native null package super synchronized throws transient ";
  return fmt::format("public {} solution({})", spell(signature.result, java_spelling),
                     parameter_list(signature, "{1} {0}", keywords, java_spelling));
}

std::string declare_python(const Signature& signature) {
  constexpr auto keywords =
      " as assert async await def del elif except finally from global import in is lambda nonlocal "
      "pass raise with yield ";
  return fmt::format("def solution({})", parameter_list(signature, "{0}", keywords));
}

std::string declare_swift(const Signature& signature) {
  constexpr auto keywords =
      " as defer extension func guard import in init inout internal is let nil protocol repeat "
      "self subscript super throws var where ";
  return fmt::format("func solution({}) -> {}",
                     parameter_list(signature, "_ {0}:{1}", keywords, swift_spelling),
                     spell(signature.result, swift_spelling));
}

std::string cpp_starter(const Signature& signature) {
  const auto value = empty_value(signature.result, "");
  return fmt::format(
      "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
      "{0} {{\n    {1} {2}{3};\n    return {2};\n}}\n",
      spell(signature), spell(signature.result), variable_name(signature),
      value.empty() ? "" : " = " + value);
}

std::string javascript_starter(const Signature& signature) {
  return fmt::format("{0} {{\n    var {1} = {2};\n    return {1};\n}}\n",
                     declare_javascript(signature), variable_name(signature),
                     empty_value(signature.result, "[]"));
}

std::string java_starter(const Signature& signature) {
  return fmt::format(
      "class Solution {{\n    {0} {{\n        {1} {2} = {3};\n        return {2};\n    }}\n}}\n",
      declare_java(signature), spell(signature.result, java_spelling), variable_name(signature),
      empty_value(signature.result, "{}"));
}

std::string python_starter(const Signature& signature) {
  return fmt::format("{0}:\n    {1} = {2}\n    return {1}\n", declare_python(signature),
                     variable_name(signature), empty_value(signature.result, "[]", "False"));
}

std::string swift_starter(const Signature& signature) {
  return fmt::format("import Foundation\n\n{} {{\n    return {}\n}}\n", declare_swift(signature),
                     empty_value(signature.result, "[]"));
}

}  // namespace judge
