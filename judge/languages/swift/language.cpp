#include "languages/language.hpp"
#include "languages/runtime_files.hpp"
#include "languages/starters.hpp"
#include "languages/swift/declaration.hpp"
#include "text/format.hpp"

namespace judge::swift {
namespace {

constexpr Spelling spelling{"Int", "Int64", "Double", "Bool", "String", "[", "]"};
constexpr Syntax syntax{
    .quotes = "\"", .has_triple_quotes = true, .has_generics = true, .empty_statement = "_ = 0"};

std::string declare(const Signature& signature) {
  constexpr auto keywords =
      " as defer extension func guard import in init inout internal is let nil protocol repeat "
      "self subscript super throws var where ";
  return fmt::format("func solution({}) -> {}",
                     parameter_list(signature, "_ {0}:{1}", keywords, spelling),
                     spell(signature.result, spelling));
}

Message starter(const Signature& signature) {
  return fmt::format("import Foundation\n\n{} {{\n    return {}\n}}\n", declare(signature),
                     empty_value(signature.result, "[]"));
}

/// A function that reads the arguments and calls its own, so that any argument labels will do.
/// If it is `generic`, each integer may be an Int or an Int64.
std::string caller(const Signature& signature, bool generic) {
  Words placeholders;
  const auto type_name = [&](Type type) {
    if (!generic || !type.is_integer()) return spell(type, spelling);
    const auto name = fmt::format("JudgeInteger{}", placeholders.size());
    placeholders.push_back(name + ": JudgeValue & Swift.SignedInteger");
    const auto depth = static_cast<std::size_t>(type.depth);
    return std::string(depth, '[') + name + std::string(depth, ']');
  };
  std::string reads;
  Words types;
  Words arguments;
  for (const auto& parameter : signature.parameters) {
    types.push_back(type_name(parameter.type));
    arguments.push_back(fmt::format("argument{}", arguments.size()));
    reads += fmt::format("  let {} = {}.judgeRead()\n", arguments.back(), types.back());
  }
  const auto result = type_name(signature.result);
  if (generic && placeholders.empty()) return "";
  return fmt::format(
      "func judgeCall{}(_ solution: ({}) -> {}) {{\n{}  judgeStartClock()\n"
      "  let answer = solution({})\n  judgeStopClock()\n  answer.judgeWrite()\n}}\n",
      generic ? "<" + join(placeholders, ", ") + ">" : "", join(types, ", "), result, reads,
      join(arguments, ", "));
}

Wrapping wrap(const Signature& signature, const Path& /*file*/) {
  // Swift prefers the exact caller, which matters where `solution` is overloaded.
  return {std::string(runtime_file("swift/seed.swift")) +
              "#sourceLocation(file: \"main.swift\", line: 1)\n",
          fmt::format("\n#sourceLocation(file: \"{}\", line: 1)\n{}\n{}{}judgeWarmUp()\n"
                      "judgeServe {{ judgeCall(solution) }}\n",
                      wrapper_file_name, runtime_file("swift/wrapper.swift"),
                      caller(signature, false), caller(signature, true))};
}

/// A dictionary's type or literal is a colon directly inside square brackets.
bool may_hash(const Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens.is_one_of(i, "Set Dictionary hashValue Hasher NSCountedSet")) return true;
    if (tokens[i] != "[") continue;
    auto inside = i + 1;
    while (inside < tokens.size() && !tokens.is_one_of(inside, ": ]"))
      inside = tokens.closer_of(inside) + 1;
    if (tokens[inside] == ":") return true;
  }
  return false;
}

ExtraChecks extra_checks(std::string_view text, const Signature& /*signature*/) {
  if (!may_hash(Tokens(text, syntax))) return {};
  return {
      .varied = with_other_seeds("JUDGE_HASH_SEED"),
      .luck = say("The answer depends on hash order: a Set or Dictionary has another order each "
                  "time that the program starts. Sort it, and break every tie.")};
}

std::optional<CrashReport> find_crash_report(std::string_view output) {
  constexpr std::string_view marker = "Fatal error: ";
  const auto text = rest_of_line_after(output, marker);
  if (text.empty()) return std::nullopt;
  return CrashReport{std::string(marker) + printable(text), marker};
}

}  // namespace

Language language() {
  const std::string swiftc = "{tool} -diagnostic-style llvm main.swift ";
  return {
      .name = "Swift",
      .extensions = words(".swift"),
      .source = {.syntax = syntax,
                 .spelling = spelling,
                 .declare = declare,
                 .starter = starter,
                 .find_declaration = find_declaration,
                 .wrap = wrap,
                 .extra_checks = extra_checks},
      .toolchain =
          {.tools = words("swiftc"),
           .package = say("swiftlang (or a toolchain from swift.org)"),
           .runner_files = words("runner.o"),
           .source_name = "main.swift",
           .compile = words(
               swiftc +
               "-O -gline-tables-only -module-name main {runner}/runner.o -o program -lstdc++ "
               "-Xlinker --wrap=malloc -Xlinker --wrap=calloc -Xlinker --wrap=realloc"),
           .check = words(swiftc + "-emit-sil -o /dev/null")},
      .runtime = {.run = words("{build}/program"),
                  .environment = words("SWIFT_BACKTRACE=enable=no SWIFT_DETERMINISTIC_HASHING=1"),
                  .reloads_by_fork = true,
                  .symbolize =
                      words("{tools}/llvm-symbolizer --output-style=GNU --obj {build}/program"),
                  .trap_prefix = "Swift runtime failure: ",
                  .find_crash_report = find_crash_report,
                  .out_of_memory_reports = {"Fatal error: failed to allocate"}},
  };
}

}  // namespace judge::swift
