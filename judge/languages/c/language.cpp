#include "languages/language.hpp"
#include "languages/c/declaration.hpp"
#include "languages/c/wrapping.hpp"
#include "languages/cpp/extra_checks.hpp"
#include "languages/cpp/toolchain.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::c {
namespace {

Message starter(const Signature& signature) {
  const auto& result = signature.result;
  const auto type = result_type(result);
  const auto name = variable_name(signature);
  Message body = fmt::format("{} {} = {};", type, name, empty_value(result, ""));
  if (result.levels() > 0) {
    body = "// " + say("Make the block as large as the answer.") +
           fmt::format("\n    {} {} = calloc(1, 1);", type, name);
  }
  return "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n" + declare(signature) +
         " {\n    " + body + fmt::format("\n    return {};\n}}\n", name);
}

ExtraChecks extra_checks(std::string_view text, const Signature& signature) {
  auto checks = cpp::extra_checks(text, signature);
  if (checks.varied)
    checks.varied->text = replace_all(checks.varied->text, "__is_trivial", "sizeof");
  // C has no empty braces.
  checks.luck = {replace_all(checks.luck.english(), "{}", "{0}"),
                 replace_all(checks.luck.korean(), "{}", "{0}")};
  return checks;
}

}  // namespace

Language language() {
  // As the site's compiler does, these warn where today's refuse.
  const std::string lenient =
      " -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion"
      " -Wno-error=incompatible-pointer-types -Wreturn-type";
  auto language = cpp::gnu_language(
      {.source = "judge-source.c",
       .standard = "-std=gnu17" + lenient,
       .optimization = "-O2",
       .libraries =
           " {runner}/values.o {runner}/blocks.o -Wl,--wrap=free,--wrap=strdup,--wrap=strndup"});
  language.name = "C";
  language.extensions = words(".c");
  language.toolchain.tools = words("clang gcc");
  language.toolchain.runner_files = words("runner.o native/ c/");
  language.toolchain.prepare =
      words("{tool} -std=c++17 -O2 -fPIC -I. -c c/values.cpp c/blocks.cpp");
  language.source.wrap = wrap;
  language.source.extra_checks = extra_checks;
  language.runtime.lists_lack_lengths = true;
  language.runtime.pads_tables = true;
  language.source.declare = declare;
  language.source.starter = starter;
  language.source.find_declaration = find_declaration;
  return language;
}

}  // namespace judge::c
