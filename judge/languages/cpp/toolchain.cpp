#include "languages/cpp/toolchain.hpp"

#include "languages/cpp/headers.hpp"
#include "text/format.hpp"

namespace judge::cpp {
namespace {

// Unlike the site's processor, arm64 has an unsigned char, rounds a * b + c only once, and divides
// by zero without a fault. It also reaches far data in another way.
#ifdef __aarch64__
constexpr const char* processor_flags =
    " -fsigned-char -ffp-contract=off -fsanitize=integer-divide-by-zero ";
constexpr const char* far_data_flag = "-fPIC";
#else
constexpr const char* processor_flags = " ";
constexpr const char* far_data_flag = "-mcmodel=medium";
#endif

/// Of a sanitizer or one of the library's assertions.
std::optional<CrashReport> find_crash_report(std::string_view output) {
  constexpr std::string_view undefined = ": runtime error: ";
  constexpr std::string_view assertion = ": Assertion '";
  if (const auto text = rest_of_line_after(output, undefined); !text.empty())
    return CrashReport{say("Undefined behaviour: {report}.", printable(text)), undefined};
  if (const auto text = rest_of_line_after(output, "SUMMARY: AddressSanitizer: "); !text.empty()) {
    return CrashReport{say("Memory error: {kind}.", printable(text.substr(0, text.find(' ')))),
                       "================="};
  }
  const auto text = rest_of_line_after(output, assertion);
  if (text.empty()) return std::nullopt;
  const auto report = "assertion '" + printable(text);
  return CrashReport{contains(text, "size()") ? say("Index out of range: {report}", report)
                                              : say("Misuse of the library: {report}", report),
                     assertion};
}

}  // namespace

Language gnu_language(const Dialect& dialect) {
  // Deep enough that an #include "../x.h" finds nothing beside the build folder first.
  const auto source = "1/2/3/" + dialect.source;
  // --compiler may name a driver for either language.
  const auto compile = fmt::format("{{tool}} {{flags}} -iquote {{folder}} -I{{runner}} -x {} {}",
                                   source.ends_with(".c") ? "c" : "c++", source);
  // The runner comes first, so that a write past a global array does not reach its variables.
  const auto link =
      "{tool} {runner}/runner.o" + dialect.libraries +
      " program.o -o program -lstdc++ -lm -pthread -Wl,-z,now,--wrap=main,--wrap=malloc,"
      "--wrap=calloc,--wrap=realloc,--wrap=_Znwm,--wrap=_Znam,"
      "--wrap=_ZNSt8ios_base15sync_with_stdioEb";
  // Without this flag, an endless loop that has no effect is deleted.
  const auto always = dialect.standard + " -fno-finite-loops" + processor_flags;
  // The last two spare the linker its plugin and a hash of the program.
  const BuildMode plain{words(always + dialect.optimization),
                        words("-s -fno-lto -Wl,--build-id=none"), false};
  const std::string sanitizers = "-fsanitize=address,undefined";
  const BuildMode debug{
      words(always + "-O0 -gdwarf-4 -D_GLIBCXX_ASSERTIONS -fno-sanitize-recover=all " + sanitizers),
      // At a random address, which Docker insists on, it may lie in an older sanitizer's heap.
      {sanitizers, "-no-pie"}};
  return {
      .source = {.syntax = syntax, .reads_any_bytes = true, .local_headers = local_headers},
      .toolchain = {.package = "clang",
                    .site_tool = "clang",
                    // The site takes no-break spaces, and arrays of a variable length.
                    .site_tool_flags = words("-Wno-unicode-whitespace -Wno-vla-extension"),
                    .variables = words("CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH GCC_EXEC_PREFIX"),
                    .takes_compiler_options = true,
                    // An #include can make a compiler read without end.
                    .most_memory_mb = 4096,
                    .source_name = source,
                    .plain = plain,
                    .debug = debug,
                    .compile =
                        words(compile + " -pthread -pipe -MD -MF dependencies -c -o program.o"),
                    // A global named `mmap` would take the place of the C library's function.
                    .hide_names =
                        words("/usr/bin/env objcopy --wildcard -G _Z* -G __* -G DW.* program.o"),
                    .link = words(link),
                    .far_data_flags = {far_data_flag},
                    .check = words(compile + " -fsyntax-only")},
      .runtime = {.run = words("{build}/program"),
                  .environment =
                      words("ASAN_OPTIONS=symbolize=0:print_legend=0:"
                            "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
                            "allocator_may_return_null=1:quarantine_size_mb=16 "
                            "UBSAN_OPTIONS=symbolize=0"),
                  .for_cases = Isolation::reload,
                  .reloads_by_fork = true,
                  .symbolize =
                      words("/usr/bin/env addr2line --functions --inlines --exe {build}/program"),
                  .find_crash_report = find_crash_report},
  };
}

}  // namespace judge::cpp
