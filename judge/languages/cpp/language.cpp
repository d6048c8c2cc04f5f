#include "languages/language.hpp"
#include "languages/cpp/declaration.hpp"
#include "languages/cpp/extra_checks.hpp"
#include "languages/cpp/headers.hpp"
#include "languages/cpp/wrapping.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::cpp {
namespace {

std::string starter(const Signature& signature) {
  const auto value = empty_value(signature.result, "");
  return fmt::format(
      "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
      "{0} {{\n    {1} {2}{3};\n    return {2};\n}}\n",
      spell(signature), spell(signature.result), variable_name(signature),
      value.empty() ? "" : " = " + value);
}

/// Of a sanitizer or one of the library's assertions.
std::string take_crash_report(std::string& output) {
  const auto take = [&](std::string_view marker, std::string summary) {
    cut_from_line_with(output, marker);
    return summary;
  };
  if (const auto text = rest_of_line_after(output, ": runtime error: "); !text.empty())
    return take(": runtime error: ", fmt::format("Undefined behaviour: {}.", text));
  if (const auto text = rest_of_line_after(output, "SUMMARY: AddressSanitizer: "); !text.empty())
    return take("=================",
                fmt::format("Memory error: {}.", text.substr(0, text.find(' '))));
  if (const auto text = rest_of_line_after(output, ": Assertion '"); !text.empty()) {
    const auto* cause = contains(text, "size()") ? "Index out of range" : "Misuse of the library";
    return take(": Assertion '", fmt::format("{}: assertion '{}", cause, text));
  }
  return "";
}

}  // namespace

Language language() {
  // Deep enough that an #include "../x.h" finds nothing beside the build folder first.
  const std::string source = "1/2/3/judge-source.cpp";
  const std::string compile = "{tool} {flags} -iquote {folder} -I{runner} ";
  const std::string link =
      compile + "-pipe -MD -MF dependencies {runner}/runner.o " + source +
      " -o program -pthread -Wl,--wrap=main,--wrap=malloc,--wrap=calloc,--wrap=realloc";
#ifdef __x86_64__
  const std::string globals_past_2_gb = " -mcmodel=medium -fno-pie -no-pie";
#else
  const std::string globals_past_2_gb;
#endif
  return {
      .name = "C++",
      .extensions = words(".cpp .cc .cxx"),
      .tools = words("g++ clang++"),
      .package = "g++",
      .tool_variables = words("CPATH CPLUS_INCLUDE_PATH GCC_EXEC_PREFIX"),
      .syntax = syntax,
      .runner_files = words("runner.o judge/"),
      .source_name = source,
      .reads_any_bytes = true,
      .wrap = wrap_solution,
      .wrap_rules = wrap_rules,
      .settings = {{"cpp_standard", words("c++14 c++17 c++20 c++2b"), "c++17", "c++20"},
                   {"cpp_optimization", words("0 1 2 3"), "2", "2"}},
      // Without -fno-finite-loops, an endless loop that has no effect is deleted.
      .flags = words("-std={cpp_standard} -O{cpp_optimization} -fno-finite-loops"),
      // The last two spare the linker its plugin and a hash of the program.
      .link_flags = words("-static -s -fno-lto -Wl,--build-id=none"),
      .debug_flags =
          words("-std={cpp_standard} -O0 -gdwarf-4 -fno-finite-loops -D_GLIBCXX_ASSERTIONS "
                "-fsanitize=address,undefined -fno-sanitize-recover=all"),
      .compile = words(link + " -fuse-ld=gold"),
      .fallback = words(link + globals_past_2_gb),
      .check = words(compile + "-fsyntax-only " + source),
      .precompile = words(
          "{tool} {flags} -pthread -c -x c++-header /dev/null -MD -MF dependencies -o headers.gch"),
      .leading_headers = leading_headers,
      .local_headers = local_headers,
      .extra_checks = extra_checks,
      .run = words("{build}/program"),

      .environment = words("ASAN_OPTIONS=symbolize=0:print_legend=0:"
                           "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
                           "allocator_may_return_null=1:quarantine_size_mb=16 "
                           "UBSAN_OPTIONS=symbolize=0:print_summary=0"),
      .reloads_by_fork = true,
      .symbolize = words("/usr/bin/env addr2line --functions --inlines --exe {build}/program"),
      .take_crash_report = take_crash_report,
      .declare = spell,
      .starter = starter,
      .find_declaration = find_declaration,
  };
}

}  // namespace judge::cpp
