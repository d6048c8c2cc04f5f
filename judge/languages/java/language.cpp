#include "languages/language.hpp"
#include "languages/java/declaration.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::java {
namespace {

constexpr Spelling spelling{"int", "long", "double", "boolean", "String", "", "[]"};

std::string declare(const Signature& signature) {
  constexpr auto keywords =
      " abstract assert boolean byte extends final finally implements import instanceof interface "
      "native null package super synchronized throws transient ";
  return fmt::format("public {} solution({})", spell(signature.result, spelling),
                     parameter_list(signature, "{1} {0}", keywords, spelling));
}

std::string starter(const Signature& signature) {
  return fmt::format(
      "class Solution {{\n    {0} {{\n        {1} {2} = {3};\n        return {2};\n    }}\n}}\n",
      declare(signature), spell(signature.result, spelling), variable_name(signature),
      empty_value(signature.result, "{}"));
}

}  // namespace

Language language() {
  const std::string java =
      "{tools}/java -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {runner} ";
  return {
      .name = "Java",
      .extensions = words(".java"),
      .tools = words("javac"),
      .package = "default-jdk-headless",
      .syntax = {.has_triple_quotes = true, .has_generics = true, .needs_semicolons = true},
      .runner_files = words("java/"),
      .prepare = words("{tool} -XDstringConcat=inline -d . java/ClassFile.java java/Classes.java "
                       "java/Compile.java java/Runner.java java/Statics.java java/Values.java"),
      .source_name = "judge-source.java",
      .compile = words(java + "-XX:TieredStopAtLevel=1 -Xss64m judge.runner.Compile "
                              "judge-source.java {file} {wanted} {types}"),
      .run = words(java + "-Xss{stack}k -Xmx{memory}m -Xms8m -XX:MaxNewSize=16m -Xlog:disable "
                          "judge.runner.Runner {build}/classes"),
      .stack_kb = 16 << 10,
      .for_cases = Isolation::reload,
      .spelling = spelling,
      .declare = declare,
      .starter = starter,
      .find_declaration = find_declaration,
  };
}

}  // namespace judge::java
