#include "engine/core/grading.hpp"

#include <algorithm>
#include <cmath>

#include "text/error.hpp"

namespace judge {
namespace {

/// Below this, warming up and the clock decide more than the algorithm does.
constexpr double least_efficiency_ms = 100;
/// A call that takes this many times what an efficiency test allows was not merely unlucky.
constexpr double sure_miss = 8;

double allowed_ms_for(double reference_ms, double times) {
  return std::max(least_efficiency_ms, times * reference_ms);
}

Message efficiency_rule(double times) {
  return say(
      "This efficiency test allows {times} times the reference's time, and at least {least} ms.",
      times, least_efficiency_ms);
}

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

/// A sentence on the first list that is shorter than expected; empty if none is.
Message short_block_in(const Value& actual, const Value& expected, const std::string& index) {
  const auto* items = actual.as<List>();
  const auto* wanted = expected.as<List>();
  if (items == nullptr || wanted == nullptr) return "";
  if (items->size() < wanted->size()) {
    const auto length = with_commas(wanted->size());
    return index.empty() ? say_n(items->size(),
                                 "The block that you returned has room for {count} item, but the "
                                 "answer has {length}.",
                                 "The block that you returned has room for {count} items, but the "
                                 "answer has {length}.",
                                 length)
                         : say_n(items->size(),
                                 "The block that you returned at {index} has room for {count} "
                                 "item, but the answer has {length}.",
                                 "The block that you returned at {index} has room for {count} "
                                 "items, but the answer has {length}.",
                                 index, length);
  }
  Message line;
  for (std::size_t i = 0; i < wanted->size() && line.empty() && (*wanted)[i].as<List>() != nullptr;
       ++i)
    line = short_block_in((*items)[i], (*wanted)[i], fmt::format("{}[{}]", index, i));
  return line;
}

bool has_integer_beyond_doubles(const Value& value) {
  constexpr std::int64_t largest = (std::int64_t{1} << 53) - 1;
  if (const auto* list = value.as<List>())
    return std::ranges::any_of(*list, has_integer_beyond_doubles);
  const auto* integer = value.as<std::int64_t>();
  return integer != nullptr && (*integer > largest || *integer < -largest);
}

}  // namespace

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

Value solve(const BuiltProblem& built, const List& input, Rules& rules) {
  if (const auto cause = rules.objection(input)) fail("that is not a valid input: {cause}", *cause);
  built.require_reference(say("finding the answer needs a reference solution"));
  const auto answer = Oracle(built).vouch_for(to_text(input), rules);
  if (answer.gap == Gap::invalid_draw) throw Error(answer.why);
  if (answer.gap) fail("the reference has no answer to this input. {why}", answer.why);
  return parse_answer(answer.text);
}

Grader::Grader(const BuiltProblem& built, const Solution& solution, Isolation isolation)
    : limits(built.limits_for(solution.debug)),
      executor(solution, limits, isolation),
      rules(built),
      oracle(built),
      built_(built) {}

CaseResult Grader::grade_as_it_stands(const Case& asked, const Execution& execution) {
  const auto breach = breach_of(execution, limits);
  CaseResult result{.stored = asked, .verdict = Verdict::ac};
  if (breach) {
    result.verdict = breach->verdict;
    result.message = breach->message;
  } else if (execution.answer == asked.expected.text()) {
    result.actual = asked.expected;
  } else {
    result = grade_answer(asked, parse_answer(execution.answer), rules);
  }
  result.time_ms = execution.time_ms;
  result.memory_mb = execution.memory_mb;
  result.output = execution.output;
  result.signal = execution.signal;
  result.crash = execution.crash;
  if (execution.read_as_expected && result.verdict == Verdict::wa && result.actual) {
    if (const auto line = short_block_in(*result.actual, asked.expected, ""); !line.empty())
      result.message = line + "\n" + result.message;
  }
  if (!execution.luck.empty()) result.message = execution.luck + "\n" + result.message;
  if (result.verdict == Verdict::wa && result.diagnosis.empty()) result.diagnosis = "luck";
  return result;
}

std::optional<double> Grader::efficiency_factor() const {
  const auto& solution = executor.solution();
  const auto& stated = built_.problem.efficiency;
  if (!stated || !stated->contains(solution.language) || !built_.reference || solution.debug ||
      built_.settings.seconds)
    return std::nullopt;
  return stated->at(solution.language);
}

void Grader::apply_efficiency_limit(CaseResult& passed) const {
  const auto& asked = passed.stored;
  const auto times = efficiency_factor();
  const bool is_tagged = asked.has_tag(Case::efficiency_tag);
  const auto note_no_limit = [&] {
    passed.evidence.add(Gap::no_efficiency_limit,
                        say("Only the limit of {seconds} s was applied.", limits.seconds));
  };
  if (!times) {
    if (built_.problem.efficiency || is_tagged) note_no_limit();
    return;
  }
  if (!is_tagged || passed.time_ms <= least_efficiency_ms) return;
  const auto request = executor.solution().request(asked.input.text(), asked.expected.text());
  double own_ms = passed.time_ms;
  double reference_ms = 0;
  // The two take turns, so that both meet the same load. Any doubt goes to the solution.
  for (int round = 0; round < 2; ++round) {
    const auto timed = oracle.time_ms(asked.input.text());
    if (!timed) {
      note_no_limit();
      return;
    }
    reference_ms = std::max(reference_ms, *timed);
    const double allowed_ms = allowed_ms_for(reference_ms, *times);
    // Only a near miss is worth the wait for another call.
    if (own_ms > allowed_ms && own_ms < sure_miss * allowed_ms) {
      const auto again = executor.call_within(request, allowed_ms / 1000);
      if (again.ending == Ending::returned) own_ms = std::min(own_ms, again.time_ms);
    }
    passed.time_ms = own_ms;
    if (own_ms <= allowed_ms) return;
  }
  passed.verdict = Verdict::tle;
  passed.message = say("It took {own} ms, and the reference {reference} ms.",
                       fmt::format("{:.0f}", own_ms), fmt::format("{:.2f}", reference_ms)) +
                   " " + efficiency_rule(*times);
}

CaseResult Grader::grade(const Case& asked, const Execution& execution) {
  auto result = grade_as_it_stands(asked, execution);
  auto& evidence = result.evidence = asked.evidence;
  if (!asked.has_answer() && evidence.gaps.empty()) evidence.add(Gap::no_reference);
  if (!execution.length_known) evidence.add(Gap::unknown_length);
  if (!execution.luck_varied) evidence.add(Gap::luck_not_varied, executor.solution().luck);
  if (is_failure(result.verdict) && executor.solution().numbers_are_doubles &&
      has_integer_beyond_doubles(parse_answer(asked.input.text())))
    evidence.add(Gap::inexact_input);
  if (is_failure(result.verdict) && executor.solution().pads_tables &&
      has_uneven_table(asked.input.text()))
    evidence.add(Gap::uneven_table);
  // A page shows the string "12" and the number 12 alike.
  if (result.verdict == Verdict::wa && built_.problem.signature.is_guessed &&
      contains(execution.answer, "\"") &&
      replace_all(execution.answer, "\"", "") == asked.expected.text()) {
    evidence.add(Gap::out_of_type,
                 say("The file returns text where a number was guessed from the page. If the site "
                     "wants text, correct \"signature\" and the examples."));
  }
  // A crash may be the solution's own answer to an overflow, as in Swift.
  const bool disputes = result.verdict == Verdict::wa || result.verdict == Verdict::re;
  const auto doubt = disputes && asked.is_from_reference
                         ? oracle.cross_examine(asked, parse_answer(execution.answer), rules)
                         : std::nullopt;
  if (doubt && doubt->gap) evidence.add(*doubt->gap, doubt->why);
  if (evidence.count(leaves_out) > 0 || (doubt && result.verdict == Verdict::wa)) {
    result.verdict = Verdict::ac;
    result.stored.expected = Value{};
    result.diagnosis.clear();
    result.message = {};
    result.board = {};
  }
  if (result.verdict == Verdict::ac && evidence.count(leaves_out) == 0)
    apply_efficiency_limit(result);
  result.verdict = verdict_of(result.verdict, evidence);
  return result;
}

CaseResult Grader::judge(const Case& asked) {
  const auto& expected = asked.expected.text();
  const auto accepts = [&](std::string_view answer) {
    return answer == expected || is_right(asked, answer, rules);
  };
  const auto& solution = executor.solution();
  const auto& input = asked.input.text();
  const auto call = [&](const std::function<double()>& enough_seconds) {
    return solution.needs_expected
               ? executor.call(solution.request(input, expected), accepts, enough_seconds)
               : executor.call(input, accepts, enough_seconds);
  };
  const auto times = asked.has_tag(Case::efficiency_tag) ? efficiency_factor() : std::nullopt;
  if (!times) return grade(asked, call({}));

  // A call that has surely missed an efficiency test is not waited for.
  double enough_ms = HUGE_VAL;
  const auto execution = call([&] {
    enough_ms = sure_miss * allowed_ms_for(oracle.time_ms(input).value_or(HUGE_VAL), *times);
    return enough_ms / 1000;
  });
  if (execution.ending != Ending::out_of_time || !execution.luck.empty() ||
      std::max(enough_ms, execution.time_ms) >= limits.seconds * 1000)
    return grade(asked, execution);
  // The machine may have become slower since the reference was timed.
  const double reference_ms = oracle.time_ms(input).value_or(HUGE_VAL);
  if (allowed_ms_for(reference_ms, *times) > enough_ms / 2) return grade(asked, call({}));
  auto result = grade(asked, execution);
  if (result.verdict != Verdict::tle) return result;
  result.message =
      say("It was stopped after {own} ms, and the reference took {reference} ms.",
          fmt::format("{:.0f}", execution.time_ms), fmt::format("{:.2f}", reference_ms)) +
      " " + efficiency_rule(*times);
  return result;
}

}  // namespace judge
