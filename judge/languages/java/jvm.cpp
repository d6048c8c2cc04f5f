#include "languages/java/jvm.hpp"

#include "text/format.hpp"

namespace judge::java {

Language jvm_language(const Jvm& jvm) {
  const auto java = jvm.folder +
                    "/java -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {runner}" +
                    jvm.library_path;
  auto prepare = words(jvm.folder + "/javac -XDstringConcat=inline -d .");
  for (const auto& name :
       words("ClassFile Classes Compile Initializers Runner SourceMap Statics Values"))
    prepare.push_back("java/" + name + ".java");
  return {
      .source = {.spelling = spelling},
      .toolchain = {.runner_files = words("java/"),
                    .prepare = prepare,
                    .source_name = jvm.source_name,
                    .compile = words(fmt::format(
                        "{}{} -XX:TieredStopAtLevel=1 -Xss64m {} {} {{file}} {{wanted}} {{types}}",
                        java, jvm.compiler_path, jvm.compiler, jvm.source_name))},
      .runtime = {.run = words(
                      java + " -Xss{stack}k -Xmx{memory}m -Xms8m -XX:MaxNewSize=16m -Xlog:disable "
                             "judge.runner.Runner {build}/classes"),
                  .stack_kb = 16 << 10,
                  .for_cases = Isolation::reload},
  };
}

}  // namespace judge::java
