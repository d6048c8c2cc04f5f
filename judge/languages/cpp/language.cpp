#include "languages/language.hpp"
#include "languages/cpp/cautions.hpp"
#include "languages/cpp/declaration.hpp"
#include "languages/cpp/extra_checks.hpp"
#include "languages/cpp/headers.hpp"
#include "languages/cpp/toolchain.hpp"
#include "languages/cpp/wrapping.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::cpp {
namespace {

Message starter(const Signature& signature) {
  const auto value = empty_value(signature.result, "");
  return fmt::format(
      "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
      "{0} {{\n    {1} {2}{3};\n    return {2};\n}}\n",
      spell(signature), spell(signature.result), variable_name(signature),
      value.empty() ? "" : " = " + value);
}

/// In the site's C++17 library, <algorithm> brought in <functional>, and so <vector> and <tuple>.
Words headers_of_an_older_library(std::string_view text) {
  return contains(text, "<algorithm>") ? words("-include functional") : Words{};
}

}  // namespace

Language language() {
  auto language = gnu_language({.source = "judge-source.cpp",
                                .standard = "-std={cpp_standard}",
                                .optimization = "-O{cpp_optimization}"});
  language.name = "C++";
  language.extensions = words(".cpp .cc .cxx");
  language.toolchain.tools = words("clang++ g++");
  language.toolchain.runner_files = words("runner.o judge/");
  language.source.wrap = wrap_solution;
  language.source.wrap_rules = wrap_rules;
  language.toolchain.settings = {
      {.key = "cpp_standard",
       .choices = words("c++14 c++17 c++20 c++2b"),
       .usual = "c++20",
       .for_rules = "c++20",
       .older = "c++17",
       .warning_on_older =
           say("C++20, which the site now uses, refuses it; it was built as C++17."),
       .flags_for_older = headers_of_an_older_library},
      {.key = "cpp_optimization", .choices = words("0 1 2 3"), .usual = "2", .for_rules = "2"}};
  language.toolchain.site_tool_flags.emplace_back("-fpch-instantiate-templates");
  language.toolchain.precompile = words(
      "{tool} {flags} -pthread -c -x c++-header /dev/null -MD -MF dependencies -o headers.gch");
  language.source.leading_headers = leading_headers;
  language.source.extra_checks = extra_checks;
  language.source.cautions = cautions;
  language.source.declare = spell;
  language.source.starter = starter;
  language.source.find_declaration = find_declaration;
  return language;
}

}  // namespace judge::cpp
