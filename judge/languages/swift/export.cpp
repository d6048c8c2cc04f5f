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
  Words arguments;
  while (arguments.size() < job.signature.parameters.size())
    arguments.push_back(fmt::format(".init(judgeTree: input[{}])", arguments.size()));
  return fmt::format(
      "func typed<Answer: JudgeValue>(_ call: ({}) -> Answer) -> JudgeTree {{\n"
      "    call({}).judgeTree\n  }}\n  return typed(solution)",
      parameter_list(job.signature, "{1}", "", job.language->source.spelling),
      join(arguments, ", "));
}

}  // namespace

ExportedProgram exported(const ExportJob& job) {
  return {job.text + '\n' +
              harness_for(job, "swift/export.swift", {"", braced_escape},
                          {{"fatalError(\"@CALL@\")", call_of_solution(job)}}),
          "swiftc -g {0} -o {0}.out && {0}.out"};
}

}  // namespace judge::swift
