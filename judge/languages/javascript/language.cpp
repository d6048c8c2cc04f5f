#include "languages/language.hpp"
#include "languages/javascript/declaration.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::javascript {
namespace {

std::string declare(const Signature& signature) {
  constexpr auto keywords =
      " debugger extends finally function import in instanceof null super typeof var with ";
  return fmt::format("function solution({})", parameter_list(signature, "{0}", keywords));
}

Message starter(const Signature& signature) {
  return fmt::format("{0} {{\n    var {1} = {2};\n    return {1};\n}}\n", declare(signature),
                     variable_name(signature), empty_value(signature.result, "[]"));
}

Message stack_advice(const std::string& /*limit*/) {
  return say("Node has about 1 MB of stack, or some 10,000 calls; use a loop.");
}

}  // namespace

Language language() {
  return {
      .name = "JavaScript",
      .extensions = words(".js"),
      .source = {.syntax = {.quotes = "\"'`", .has_regex_literals = true},
                 .declare = declare,
                 .starter = starter,
                 .find_declaration = find_declaration},
      .toolchain = {.tools = words("node nodejs"),
                    .package = "nodejs",
                    .locate = words("{tool} -p process.execPath"),
                    .runner_files = words("javascript/"),
                    .source_name = "judge-source.js",
                    .compile = words(
                        "{tool} {runner}/javascript/check.js judge-source.js {file} {wanted}")},
      .runtime = {.run = words("{tool} --max-old-space-size={memory} --stack-size={stack} "
                               "{runner}/javascript/runner.js {build}/judge-source.js"),
                  // Node's own default.
                  .stack_kb = 984,
                  .for_cases = Isolation::reload,
                  .numbers_are_doubles = true,
                  .out_of_memory_reports = {"heap out of memory", "Fatal JavaScript invalid size"},
                  .stack_advice = stack_advice},
  };
}

}  // namespace judge::javascript
