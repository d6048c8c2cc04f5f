#include "languages/exporting.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::swift {
namespace {

std::string braced_escape(char32_t code_point) {
  return fmt::format("\\u{{{:x}}}", static_cast<std::uint32_t>(code_point));
}

/// Through a typed function, any argument labels will do. The second takes Int for Int64, but Swift
/// prefers the first, which matters where `solution` is overloaded.
std::string call_of_solution(const ExportJob& job) {
  Words open_types;
  for (std::size_t i = 0; i < job.signature.parameters.size(); ++i)
    open_types.push_back(fmt::format("Input{}", i));
  const auto typed = [&](const std::string& placeholders, const std::string& types) {
    return fmt::format(
        "func typed<{}: Decodable>(_ call: ({}) -> Answer) throws {{\n"
        "    try JudgeHarness.judge(fields, call({}))\n  }}\n  ",
        placeholders, types, join(Words(open_types.size(), "input.next()"), ", "));
  };
  auto calls =
      typed("Answer", parameter_list(job.signature, "{1}", "", job.language->source.spelling));
  if (!open_types.empty())
    calls +=
        typed("Answer: Decodable, " + join(open_types, ": Decodable, "), join(open_types, ", "));
  return calls + "try typed(solution)";
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  const auto harness = harness_for(job, "swift/export.swift", {"", braced_escape}, "// @CALL@",
                                   call_of_solution(job));
  return {job.text + '\n' + harness, "swiftc -g {0} -o {0}.out && {0}.out"};
}

}  // namespace judge::swift
