#include "exec/language.hpp"

#include <algorithm>

#include "exec/starters.hpp"
#include "exec/wrappers.hpp"
#include "model/error.hpp"

namespace judge {
namespace {

Words words(std::string_view line) {
  const auto pieces = split(line, ' ');
  return {pieces.begin(), pieces.end()};
}

Language cpp() {
  // Deep enough that an #include "../x.h" finds nothing beside the build folder first.
  const std::string source = "1/2/3/judge-source.cpp";
  const std::string compile = "{tool} {flags} -iquote {folder} -I{kit} ";
  const std::string link =
      compile + "-pipe -MD -MF dependencies {kit}/runner.o " + source +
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
      .kit = words("runner.o judge/"),
      .source_name = source,
      .reads_any_bytes = true,
      .wrap = wrap_cpp,
      // Without -fno-finite-loops, an endless loop that has no effect is deleted.
      .flags = words("-std={standard} -O{optimization} -fno-finite-loops"),
      // The last two spare the linker its plugin and a hash of the program.
      .link_flags = words("-static -s -fno-lto -Wl,--build-id=none"),
      .debug_flags = words("-std={standard} -O0 -gdwarf-4 -fno-finite-loops -D_GLIBCXX_ASSERTIONS "
                           "-fsanitize=address,undefined -fno-sanitize-recover=all"),
      .compile = words(link + " -fuse-ld=gold"),
      .fallback = words(link + globals_past_2_gb),
      .check = words(compile + "-fsyntax-only " + source),
      .precompile = words(
          "{tool} {flags} -pthread -c -x c++-header /dev/null -MD -MF dependencies -o headers.gch"),
      .run = words("{build}/program"),
      .symbolize = words("/usr/bin/env addr2line --functions --inlines --exe {build}/program"),
      .environment = words("ASAN_OPTIONS=symbolize=0:print_legend=0:"
                           "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
                           "allocator_may_return_null=1:quarantine_size_mb=16 "
                           "UBSAN_OPTIONS=symbolize=0:print_summary=0"),
      .renews_by_fork = true,
      .declare = spell,
      .starter = cpp_starter,
  };
}

Language javascript() {
  return {
      .name = "JavaScript",
      .extensions = words(".js"),
      .tools = words("node nodejs"),
      .package = "nodejs",
      .locate = words("{tool} -p process.execPath"),
      .kit = words("javascript/"),
      .source_name = "judge-source.js",
      .compile = words("{tool} {kit}/javascript/check.js judge-source.js {file} {wanted}"),
      .run = words("{tool} --max-old-space-size={memory} {kit}/javascript/runner.js "
                   "{build}/judge-source.js"),
      .for_cases = Isolation::renew,
      .declare = declare_javascript,
      .starter = javascript_starter,
  };
}

Language java() {
  const std::string java =
      "{tools}/java -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {kit} ";
  return {
      .name = "Java",
      .extensions = words(".java"),
      .tools = words("javac"),
      .package = "default-jdk-headless",
      .kit = words("java/"),
      .prepare = words("{tool} -XDstringConcat=inline -d . java/ClassFile.java java/Classes.java "
                       "java/Compile.java java/Runner.java java/Statics.java java/Values.java"),
      .source_name = "judge-source.java",
      .compile = words(java + "-XX:TieredStopAtLevel=1 -Xss64m judge.runner.Compile "
                              "judge-source.java {file} {wanted} {types}"),
      .run = words(java + "-Xss16m -Xmx{memory}m -Xms8m -XX:MaxNewSize=16m -Xlog:disable "
                          "judge.runner.Runner {build}/classes"),
      .for_cases = Isolation::renew,
      .spelling = java_spelling,
      .declare = declare_java,
      .starter = java_starter,
  };
}

Language python() {
  return {
      .name = "Python",
      .extensions = words(".py"),
      .tools = words("python3"),
      .package = "python3",
      .locate = {"{tool}", "-c", "import sys; print(sys.executable)"},
      .kit = words("python/"),
      .source_name = "judge-source.py",
      .compile = words("{tool} -I -X utf8 {kit}/python/check.py judge-source.py {file} {wanted}"),
      .run = words("{tool} -B -X utf8 {kit}/python/runner.py {build}/judge-source.py"),
      .environment = words("PYTHONHASHSEED=0"),
      .for_cases = Isolation::renew,
      .renews_by_fork = true,
      .declare = declare_python,
      .starter = python_starter,
  };
}

Language swift() {
  const std::string swiftc = "{tool} -diagnostic-style llvm main.swift ";
  return {
      .name = "Swift",
      .extensions = words(".swift"),
      .tools = words("swiftc"),
      .package = "swiftlang (or a toolchain from swift.org)",
      .kit = words("runner.o"),
      .source_name = "main.swift",
      .wrap = wrap_swift,
      .compile = words(swiftc +
                       "-O -gline-tables-only -module-name main {kit}/runner.o -o program -lstdc++ "
                       "-Xlinker --wrap=malloc -Xlinker --wrap=calloc -Xlinker --wrap=realloc"),
      .check = words(swiftc + "-emit-sil -o /dev/null"),
      .run = words("{build}/program"),
      .symbolize = words("{tools}/llvm-symbolizer --output-style=GNU --obj {build}/program"),
      .environment = words("SWIFT_BACKTRACE=enable=no SWIFT_DETERMINISTIC_HASHING=1"),
      .renews_by_fork = true,
      .spelling = swift_spelling,
      .declare = declare_swift,
      .starter = swift_starter,
  };
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> rows{cpp(), javascript(), java(), python(), swift()};
  return rows;
}

const Language* find_language(const Path& file) {
  auto extension = file.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  for (const auto& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

const Language& language_of(const Path& file) {
  if (const auto* language = find_language(file)) return *language;
  Words known;
  for (const auto& language : languages()) known.push_back(language.extensions.front());
  fail("{}: its extension names no language; use one of {}", file.string(), join(known, ", "));
}

}  // namespace judge
