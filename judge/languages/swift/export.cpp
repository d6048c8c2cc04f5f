#include "languages/exporting.hpp"
#include "languages/starters.hpp"
#include "text/format.hpp"

namespace judge::swift {
namespace {

std::string braced_escape(char32_t code_point) {
  return fmt::format("\\u{{{:x}}}", static_cast<std::uint32_t>(code_point));
}

/// Through a typed function, any argument labels will do.
std::string call_of_solution(const ExportJob& job) {
  return fmt::format(
      "func typed<Answer: Decodable>(_ call: ({}) -> Answer) throws {{\n"
      "    try JudgeHarness.judge(fields, call({}))\n  }}\n  try typed(solution)",
      parameter_list(job.signature, "{1}", "", job.language->source.spelling),
      join(Words(job.signature.parameters.size(), "input.next()"), ", "));
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  const auto harness = harness_for(job, "swift/export.swift", {"", braced_escape}, "// @CALL@",
                                   call_of_solution(job));
  return {job.text + '\n' + harness, "swiftc -g {0} -o {0}.out && {0}.out"};
}

}  // namespace judge::swift
