#include "languages/language.hpp"
#include "languages/java/declaration.hpp"
#include "languages/java/jvm.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::java {
namespace {

std::string declare(const Signature& signature) {
  constexpr auto keywords =
      " abstract assert boolean byte extends final finally implements import instanceof interface "
      "native null package super synchronized throws transient ";
  return fmt::format("public {} solution({})", spell(signature.result, spelling),
                     parameter_list(signature, "{1} {0}", keywords, spelling));
}

Message starter(const Signature& signature) {
  return fmt::format(
      "class Solution {{\n    {0} {{\n        {1} {2} = {3};\n        return {2};\n    }}\n}}\n",
      declare(signature), spell(signature.result, spelling), variable_name(signature),
      empty_value(signature.result, "{}"));
}

}  // namespace

Language language() {
  auto language = jvm_language({.folder = "{tools}",
                                .compiler = "-Xms64m judge.runner.Compile",
                                .source_name = "judge-source.java"});
  language.name = "Java";
  language.extensions = words(".java");
  language.toolchain.tools = words("javac");
  language.toolchain.package = "default-jdk-headless";
  language.source.syntax = {
      .has_triple_quotes = true, .has_generics = true, .needs_semicolons = true};
  language.source.declare = declare;
  language.source.starter = starter;
  language.source.find_declaration = find_declaration;
  return language;
}

}  // namespace judge::java
