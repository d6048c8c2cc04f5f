#include "languages/language.hpp"
#include "languages/java/jvm.hpp"
#include "languages/kotlin/declaration.hpp"
#include "languages/runtime_files.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::kotlin {
namespace {

std::string declare(const Signature& signature) {
  constexpr auto keywords =
      " as fun in interface is null object package super typealias typeof val var when ";
  Words parameters;
  for (const auto& parameter : signature.parameters) {
    parameters.push_back(parameter_list({{}, {parameter}}, "{0}: ", keywords) +
                         type_name(parameter.type));
  }
  return fmt::format("fun solution({}): {}", join(parameters, ", "), type_name(signature.result));
}

std::string first_value(Type type) {
  if (type.depth == 0) return type.scalar == Scalar::real ? "0.0" : empty_value(type, "");
  return type.levels() == 1 ? type_name(type) + "(0)" : "arrayOf()";
}

Message starter(const Signature& signature) {
  return fmt::format(
      "class Solution {{\n    {0} {{\n        var {1}: {2} = {3}\n        return {1}\n    }}\n}}\n",
      declare(signature), variable_name(signature), type_name(signature.result),
      first_value(signature.result));
}

}  // namespace

Language language() {
  auto language =
      java::jvm_language({.folder = "{jdk}",
                          // The first keeps JDK 24 from warning of what the compiler does.
                          .compiler = "--enable-native-access=ALL-UNNAMED -Xms256m "
                                      "-Dkotlin.environment.keepalive=true "
                                      "-Djudge.library={tools}/kotlin-stdlib.jar "
                                      "judge.runner.CompileKotlin",
                          .compiler_path = "{tool}:",
                          .library_path = "{tools}/kotlin-stdlib.jar:",
                          .source_name = "judge-source.kt"});
  language.name = "Kotlin";
  language.extensions = words(".kt");
  language.toolchain.tools = words("kotlinc");
  language.toolchain.package = say("kotlin (version 2, as on conda-forge)");
  language.toolchain.locate = {"/bin/bash", "-c", std::string(runtime_file("kotlin/locate.bash")),
                               "locate.bash", "{tool}"};
  language.source.syntax = syntax;
  language.toolchain.runner_files.emplace_back("kotlin/CompileKotlin.java");
  language.toolchain.prepare.emplace_back("kotlin/CompileKotlin.java");
  language.source.declare = declare;
  language.source.starter = starter;
  language.source.find_declaration = find_declaration;
  return language;
}

}  // namespace judge::kotlin
