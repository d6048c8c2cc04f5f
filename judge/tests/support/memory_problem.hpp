#pragma once

#include <gmock/gmock.h>

#include "engine/core/built_problem.hpp"
#include "inputs/constraints.hpp"
#include "syntax/signature.hpp"
#include "tests/support/memory_program.hpp"

namespace judge::tests {

/// `int solution(int n)`, whose answer is n, with a reference and rules in memory.
class MemoryProblem : public testing::Test {
 protected:
  /// From now on the rules list the inputs 0 to `count` - 1.
  void list_inputs(std::int64_t count) {
    built_.rules = in_memory(
        [count](const Call& call) -> std::string {
          if (call.input[0].get<std::string>() != "enumerate") return "null";
          const auto first = call.input[1].get<std::int64_t>();
          List page;
          for (auto n = first; n < std::min(count, first + call.input[2].get<std::int64_t>()); ++n)
            page.push_back({List{{n}, {std::string()}}});
          return to_text(page);
        },
        std::to_string(count));
  }

  static Constraints range_of_n(std::int64_t least, std::int64_t most) {
    const Object node{{.key = "range", .value = {List{{least}, {most}}}}};
    return read_constraints({Object{{.key = "n", .value = {node}}}},
                            parse_signature("int solution(int n)"));
  }

  static Case stored(std::int64_t n) { return {"case-" + std::to_string(n), List{{n}}, Value{n}}; }

  os::Scratch folder_;
  BuiltProblem built_{.problem = {.root = folder_.path(),
                                  .signature = parse_signature("int solution(int n)"),
                                  .constraints = range_of_n(0, 1'000'000)},
                      .settings = {.jobs = 2},
                      .cache = {folder_.path() / "cache", 1 << 30},
                      .reference = in_memory(echo)};
};

}  // namespace judge::tests
