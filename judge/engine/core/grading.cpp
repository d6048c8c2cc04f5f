#include "engine/core/grading.hpp"

#include "syntax/literal.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Keeps the first `room` items and bytes. False if any were cut.
bool fit(Value& value, std::size_t& room) {
  if (auto* text = std::get_if<std::string>(&value.data); text != nullptr && text->size() > room) {
    *text = text->substr(0, room);
    return false;
  }
  room -= value.as<std::string>() != nullptr ? value.get<std::string>().size() : 0;
  auto* list = std::get_if<List>(&value.data);
  for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
    const bool full = room == 0;
    room -= full ? 0 : 1;
    if (full || !fit((*list)[i], room)) {
      list->resize(i + 1);
      list->shrink_to_fit();
      return false;
    }
  }
  return true;
}

/// A line on the first list that is shorter than expected; empty if none is.
std::string short_block_in(const Value& actual, const Value& expected, const std::string& index) {
  const auto* items = actual.as<List>();
  const auto* wanted = expected.as<List>();
  if (items == nullptr || wanted == nullptr) return "";
  if (items->size() < wanted->size()) {
    return fmt::format("The block that you returned{} has room for {}, but the answer has {}.\n",
                       index.empty() ? "" : " at " + index, counted(items->size(), "item"),
                       with_commas(wanted->size()));
  }
  std::string line;
  for (std::size_t i = 0; i < wanted->size() && line.empty() && (*wanted)[i].as<List>() != nullptr;
       ++i)
    line = short_block_in((*items)[i], (*wanted)[i], fmt::format("{}[{}]", index, i));
  return line;
}

}  // namespace

Value parse_answer(std::string_view text) {
  auto value = parse_literal(text);
  return value ? std::move(*value) : Value{Foreign{"<unreadable>"}};
}

bool is_right(const Case& asked, std::string_view answer, Rules& rules) {
  auto actual = parse_answer(answer);
  return rules.check(asked, actual).diagnosis.empty();
}

CaseResult grade_answer(const Case& stored, Value actual, Rules& rules) {
  auto [diagnosis, message] = rules.check(stored, actual);
  CaseResult result{.stored = stored, .verdict = diagnosis.empty() ? Verdict::ac : Verdict::wa};
  // Whole if it is about as large as it should be; a runaway answer must not fill the memory.
  std::size_t room =
      stored.has_answer() || stored.large ? 1000 + (2 * stored.expected.text().size()) : 4'000'000;
  result.actual_truncated = !fit(actual, room);
  if (result.verdict == Verdict::wa) {
    result.diagnosis = std::move(diagnosis);
    result.message = std::move(message);
    if (!result.actual_truncated)
      result.board = rules.contrast(stored.input, stored.expected, actual);
  }
  result.actual = std::move(actual);
  return result;
}

CaseResult grade(const Case& stored, const Execution& execution, const Limits& limits,
                 Rules& rules) {
  const auto breach = breach_of(execution, limits);
  CaseResult result{.stored = stored, .verdict = Verdict::ac};
  if (breach) {
    result.verdict = breach->verdict;
    result.message = breach->message;
  } else if (execution.answer == stored.expected.text()) {
    result.actual = stored.expected;
  } else {
    result = grade_answer(stored, parse_answer(execution.answer), rules);
  }
  result.time_ms = execution.time_ms;
  result.memory_mb = execution.memory_mb;
  result.output = execution.output;
  if (execution.read_as_expected && result.verdict == Verdict::wa && result.actual)
    result.message = short_block_in(*result.actual, stored.expected, "") + result.message;
  if (!execution.luck.empty()) result.message = execution.luck + '\n' + result.message;
  if (result.verdict == Verdict::wa && result.diagnosis.empty()) result.diagnosis = "luck";
  return result;
}

CaseResult judge_case(const Case& stored, Executor& executor, const Limits& limits, Rules& rules) {
  const auto& expected = stored.expected.text();
  const auto accepts = [&](std::string_view answer) {
    return answer == expected || is_right(stored, answer, rules);
  };
  const auto& solution = executor.solution();
  const auto& input = stored.input.text();
  const auto execution = solution.needs_expected
                             ? executor.call(solution.request(input, expected), accepts)
                             : executor.call(input, accepts);
  return grade(stored, execution, limits, rules);
}

std::optional<Value> reference_answer(const BuiltProblem& built, std::string_view input,
                                      const Execution& execution) {
  // A plain recursion may be too deep for a large input, as a plain loop may be too slow.
  const bool too_deep = execution.site.starts_with("stack") && input.size() > large_input_bytes;
  if (execution.ending == Ending::out_of_time || execution.ending == Ending::out_of_memory ||
      too_deep)
    return std::nullopt;
  auto answer = parse_answer(execution.answer);
  auto fault = execution.ending == Ending::returned
                   ? conform(answer, built.problem.signature.result, "Its answer")
                   : execution.detail;
  if (!fault && built.problem.signature.result.scalar == Scalar::string &&
      first_non_utf8(to_text(answer)))
    fault = fmt::format("Its answer, {}, is not UTF-8.", preview(answer));
  if (!fault) return answer;
  fail("{} fails on {}; fix it, or state in problem.json why that input is invalid. {}",
       built.reference_name(),
       describe_input(built.problem.signature, parse_answer(input).get<List>(), 60), *fault);
}

std::optional<Value> try_to_solve(const BuiltProblem& built, const List& input) {
  const auto text = to_text(input);
  const auto reference = built.require_reference("finding the answer");
  return reference_answer(built, text, call_fresh(*reference.plain, text, built.own_limits()));
}

Value solve(const BuiltProblem& built, const List& input, Rules& rules) {
  if (const auto cause = rules.objection(input)) fail("that is not a valid input: {}", *cause);
  if (auto answer = try_to_solve(built, input)) return *answer;
  fail("the reference runs out of time or memory on this input; try a smaller one");
}

}  // namespace judge
