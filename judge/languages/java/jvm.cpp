#include "languages/java/jvm.hpp"

#include <set>

#include "text/format.hpp"

namespace judge::java {
namespace {

/// Set.of, Map.of and their kin, or a hashed key that may lack a `hashCode` of its own.
bool may_have_a_lucky_order(const Tokens& tokens) {
  std::set<std::string_view> own_types;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens.is_one_of(i, "class enum interface")) own_types.insert(tokens[i + 1]);
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens.is_one_of(i, "toUnmodifiableSet toUnmodifiableMap IdentityHashMap")) return true;
    if (tokens.is_one_of(i, "Set Map") && tokens.is_one_of(i + 1, ". ::") &&
        tokens[i + 2] != "Entry")
      return true;
    if (tokens.is_one_of(i, "Set Map HashSet HashMap Hashtable hashSetOf hashMapOf") &&
        tokens[i + 1] == "<" &&
        (own_types.contains(tokens[i + 2]) || tokens[i + 2].ends_with("Array") ||
         tokens[i + 3] == "["))
      return true;
  }
  return false;
}

ExtraChecks extra_checks(std::string_view text, const Signature& /*signature*/) {
  ExtraChecks checks{.trapping = Variant{.environments = {{"JUDGE_TRAP_OVERFLOW=1"}}}};
  if (may_have_a_lucky_order(Tokens(text, {.has_triple_quotes = true}))) {
    checks.varied = with_other_seeds("JUDGE_HASH_SEED");
    checks.luck = say(
        "The answer depends on hash order: Set.of, Map.of and keys without their own hashCode have "
        "another order from run to run. Sort them, or use a List or a LinkedHashMap.");
  }
  return checks;
}

Message stack_advice(const std::string& /*limit*/) {
  return say("The JVM has 1 MB of stack, as on the site, or some 10,000 calls; use a loop.");
}

}  // namespace

Language jvm_language(const Jvm& jvm) {
  const auto java =
      jvm.folder +
      "/java -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "
      // Newer JDKs warn of sun.misc.Unsafe, which Orders.java and Kotlin's compiler use.
      "-XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow "
      // Overflows.java needs the verifier off, and Kotlin's compiler starts sooner without it.
      "-XX:-PrintWarnings -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";
  const auto class_path = jvm.library_path + "{runner}";
  const auto run = fmt::format(
      "{} -cp {} -Xss1m -Xmx{{memory}}m -Xms8m -XX:MaxNewSize=16m -Xlog:disable "
      "judge.runner.Runner {{build}}/classes",
      java, class_path);
  auto prepare = words(jvm.folder +
                       "/javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -proc:none "
                       "-XDstringConcat=inline -d .");
  for (const auto& name : words("ClassFile Classes Compile Initializers Orders Overflows Requests "
                                "Runner SourceMap Statics Values"))
    prepare.push_back("java/" + name + ".java");
  return {
      .source = {.spelling = spelling, .extra_checks = extra_checks},
      .toolchain = {.runner_files = words("java/"),
                    .prepare = prepare,
                    .source_name = jvm.source_name,
                    .resident =
                        words(fmt::format("{} -cp {}{} -XX:TieredStopAtLevel=1 -Xss64m {}", java,
                                          jvm.compiler_path, class_path, jvm.compiler)),
                    .compile = words(jvm.source_name + " {file} {wanted} {types}")},
      .runtime = {.run = words(run),
                  .environment = words("JUDGE_HASH_SEED=0"),
                  .for_cases = Isolation::reload,
                  .stack_advice = stack_advice},
  };
}

}  // namespace judge::java
