#include "languages/language.hpp"
#include "languages/starters.hpp"
#include "languages/swift/declaration.hpp"
#include "text/format.hpp"

namespace judge::swift {
namespace {

constexpr Spelling spelling{"Int", "Int64", "Double", "Bool", "String", "[", "]"};
constexpr Spelling qualified_spelling{
    "Swift.Int", "Swift.Int64", "Swift.Double", "Swift.Bool", "Swift.String", "[", "]"};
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

/// The site accepts files that use Foundation without importing it. The top level may already hash.
constexpr std::string_view opening = R"(import Foundation
@_silgen_name("judge_seed_hashes") func judgeSeedHashes()
judgeSeedHashes()
#sourceLocation(file: "main.swift", line: 1)
)";

/// Follows the user's text, so every name in it begins with "judge" or is qualified. Passed as a
/// value, `solution` may have any argument labels.
constexpr std::string_view closing = R"(
#sourceLocation(file: "{file}", line: 1)
@_silgen_name("judge_serve") func judgeServe(_ call: @convention(c) () -> Swift.Void) -> Swift.Never
@_silgen_name("judge_start_clock") func judgeStartClock()
@_silgen_name("judge_stop_clock") func judgeStopClock()
@_silgen_name("judge_warm_up") func judgeWarmUp()
{declarations}
private func judgeCall<{generics}Answer>(
  _ solution: ({types}) -> Answer, {readers}_ write: (Answer) -> Swift.Void
) {{
{reads}  judgeStartClock()
  let answer = solution({arguments})
  judgeStopClock()
  write(answer)
}}
judgeWarmUp()
judgeServe {{ judgeCall(solution, {functions}judgeWrite) }}
)";

std::string reader_name(Type type) {
  return fmt::format("judgeRead{}{}", spell({type.scalar}, spelling), type.depth);
}

/// Declares the function of runtime.swift that reads or writes the type. An integer may be an Int
/// or an Int64. Swift prefers the signature's, which matters where `solution` is overloaded.
std::string declare_transfer(Type type, bool reads) {
  const auto declaration = [&](Scalar scalar) {
    const auto name = spell({scalar, type.depth}, qualified_spelling);
    return fmt::format("@_silgen_name(\"judge_{}_{}_{}\") func {}\n", reads ? "read" : "write",
                       spell({scalar}, spelling), type.depth,
                       reads ? reader_name(type) + "() -> " + name : "judgeWrite(_: " + name + ")");
  };
  if (!type.is_integer()) return declaration(type.scalar);
  const auto other = type.scalar == Scalar::int32 ? Scalar::int64 : Scalar::int32;
  return declaration(type.scalar) + "@_disfavoredOverload " + declaration(other);
}

Wrapping wrap(const Signature& signature, const Path& /*file*/) {
  auto declarations = declare_transfer(signature.result, false);
  std::string readers;
  std::string reads;
  std::string functions;
  Words types;
  Words arguments;
  for (const auto& parameter : signature.parameters) {
    const auto reader = reader_name(parameter.type);
    if (!contains(functions, reader)) declarations += declare_transfer(parameter.type, true);
    functions += reader + ", ";
    const auto place = types.size();
    types.push_back(fmt::format("Input{}", place));
    arguments.push_back(fmt::format("argument{}", place));
    readers += fmt::format("_ read{0}: () -> Input{0}, ", place);
    reads += fmt::format("  let argument{0} = read{0}()\n", place);
  }
  return {std::string(opening),
          fmt::format(closing, fmt::arg("file", wrapper_file_name),
                      fmt::arg("declarations", declarations),
                      fmt::arg("generics", join(types, ", ") + (types.empty() ? "" : ", ")),
                      fmt::arg("types", join(types, ", ")), fmt::arg("readers", readers),
                      fmt::arg("reads", reads), fmt::arg("arguments", join(arguments, ", ")),
                      fmt::arg("functions", functions))};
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
           .package = say("swiftlang and llvm (or a toolchain from swift.org)"),
           .runner_files = words("runner.o swift/runtime.swift"),
           .prepare = words("{tool} -O -wmo -parse-as-library -module-name JudgeRuntime -c "
                            "swift/runtime.swift -o runtime.o"),
           .source_name = "main.swift",
           .compile =
               words(swiftc +
                     "-O -gline-tables-only -module-name main {runner}/runner.o {runner}/runtime.o "
                     "-o program -lstdc++ -Xlinker --wrap=malloc -Xlinker --wrap=calloc "
                     "-Xlinker --wrap=realloc"),
           .check = words(swiftc + "-emit-sil -o /dev/null")},
      .runtime = {.run = words("{build}/program"),
                  .environment = words("SWIFT_BACKTRACE=enable=no SWIFT_DETERMINISTIC_HASHING=1"),
                  .for_cases = Isolation::reload,
                  .reloads_by_fork = true,
                  // Debian has it in a package of its own. addr2line cannot name a trap.
                  .symbolize = words("/usr/bin/env PATH={tools}:/usr/bin llvm-symbolizer "
                                     "--output-style=GNU --obj {build}/program"),
                  .trap_prefix = "Swift runtime failure: ",
                  .find_crash_report = find_crash_report,
                  .out_of_memory_reports = {"Fatal error: failed to allocate"}},
  };
}

}  // namespace judge::swift
