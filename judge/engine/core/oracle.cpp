#include "engine/core/oracle.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "builds/hash.hpp"
#include "engine/core/cached_message.hpp"
#include "inputs/validity.hpp"
#include "languages/language.hpp"
#include "syntax/literal.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// The count of items and characters, and the bits of the largest number.
void add_bulk(const Value& value, double& items, double& bits) {
  if (const auto* text = value.as<std::string>()) items += static_cast<double>(text->size());
  if (const auto* number = value.as<std::int64_t>())
    bits = std::max<double>(bits, std::bit_width<std::uint64_t>(*number < 0 ? ~*number : *number));
  if (const auto* list = value.as<List>()) {
    items += static_cast<double>(list->size());
    for (const auto& item : *list) add_bulk(item, items, bits);
  }
}

/// Whatever may make a call slow, of each argument.
std::vector<double> bulk_of(std::string_view input) {
  std::vector<double> bulk;
  const auto arguments = parse_answer(input);
  for (const auto& argument : arguments.get<List>()) {
    const auto* number = argument.as<std::int64_t>();
    double items = number != nullptr ? std::abs(static_cast<double>(*number)) : 0;
    double bits = 0;
    add_bulk(argument, items, bits);
    bulk.insert(bulk.end(), {items, bits});
  }
  return bulk;
}

/// Whether `narrow` is what a 32-bit `int` keeps of `wide`, somewhere in the two.
bool is_wrapped(const Value& narrow, const Value& wide) {
  const auto* items = narrow.as<List>();
  if (items != nullptr && wide.as<List>() != nullptr) {
    return std::ranges::mismatch(*items, wide.get<List>(), std::not_fn(is_wrapped)).in1 <
           items->begin() + std::min(std::ssize(*items), std::ssize(wide.get<List>()));
  }
  const auto* kept = narrow.as<std::int64_t>();
  const auto* whole = wide.as<std::int64_t>();
  return kept != nullptr && whole != nullptr && *kept != *whole &&
         *kept == static_cast<std::int32_t>(*whole);
}

/// Whether the lists at each depth of the value are as long as the first one there in `model`.
bool has_shape_of(const Value& value, const Value& model) {
  const auto* list = value.as<List>();
  const auto* first = model.as<List>();
  if (list == nullptr || first == nullptr) return true;
  return list->size() == first->size() && std::ranges::all_of(*list, [&](const Value& item) {
           return has_shape_of(item, first->front());
         });
}

Execution call_once(Executor& executor, std::string_view input) {
  Execution seen;
  executor.call_each({&input, 1}, [&](std::size_t, const Execution& made) { seen = made; });
  return seen;
}

std::string first_line_of(const std::string& text) {
  return clip(text.substr(0, text.find('\n')), 200);
}

std::string luck_key(const BuiltProblem& built) { return hash_of_parts({"luck", built.id()}); }

}  // namespace

std::string Answer::line() const {
  if (!gap) return text;
  return fmt::format("?{:c}{}", 'A' + static_cast<int>(*gap),
                     cached_text({printable(why.english()), printable(why.korean())}));
}

std::optional<Gap> Answer::gap_in(std::string_view line) {
  return line.starts_with('?') ? std::optional(static_cast<Gap>(line[1] - 'A')) : std::nullopt;
}

Answer Answer::from_line(std::string_view line) {
  if (const auto gap = gap_in(line)) return {"", gap, cached_message(line.substr(2))};
  return {std::string(line)};
}

void Answer::fill_in(Case& asked) const {
  asked.expected = gap ? Value{} : parse_answer(text);
  asked.is_from_reference = !gap;
  if (gap) asked.evidence.add(*gap, why);
}

Value parse_answer(std::string_view text) {
  auto value = parse_literal(text);
  return value ? std::move(*value) : Value{Foreign{"<unreadable>"}};
}

bool has_uneven_table(std::string_view input) {
  const auto arguments = parse_answer(input);
  return !std::ranges::all_of(arguments.get<List>(),
                              [](const Value& value) { return has_shape_of(value, value); });
}

Oracle::Oracle(const BuiltProblem& built, std::optional<double> seconds)
    : built_(built),
      limits_{seconds.value_or(built.own_limits().seconds), built.own_limits().memory_mb,
              std::min(seconds.value_or(1), 1.0)},
      reference_({built.reference}, limits_) {}

std::string Oracle::describe(std::string_view input) const {
  return describe_input(built_.problem.signature, parse_answer(input).get<List>(), 30);
}

std::optional<Answer> Oracle::reason_not_to_ask() const {
  if (!built_.reference) return Answer{"", Gap::no_reference};
  auto& record = *built_.record;
  const std::scoped_lock lock(record.mutex);
  if (!record.luck)
    record.luck = cached_message(built_.cache.recall(luck_key(built_)).value_or(""));
  // Its variations may agree by chance, so no answer of a lucky reference is believed again.
  if (!record.luck->empty()) return Answer{"", Gap::lucky_reference, *record.luck};
  return std::nullopt;
}

std::optional<Answer> Oracle::if_likely_too_slow(std::string_view input) const {
  auto& record = *built_.record;
  std::unique_lock lock(record.mutex);
  // One time-out may be a quirk of its input, so it takes two.
  if (record.too_slow.size() < 2) return std::nullopt;
  lock.unlock();
  const auto bulk = bulk_of(input);
  lock.lock();
  const auto is_below = [&](const ReferenceRecord::TooSlow& slow) {
    return slow.seconds >= limits_.seconds &&
           std::ranges::equal(slow.bulk, bulk, std::less_equal<>());
  };
  if (std::ranges::count_if(record.too_slow, is_below) < 2) return std::nullopt;
  return Answer{"", Gap::slow_reference, std::ranges::find_if(record.too_slow, is_below)->why};
}

Answer Oracle::answer_in(const Execution& execution, std::string_view input) {
  // A plain recursion may be too deep for a large input, as a plain loop may be too slow.
  const bool too_deep =
      execution.crash == Crash::stack_overflow && input.size() > large_input_bytes;
  if (execution.ending == Ending::out_of_time || execution.ending == Ending::out_of_memory ||
      too_deep) {
    const auto why = execution.ending == Ending::out_of_time
                         ? say("{file} needs over {seconds} s on {input}.", built_.reference_name(),
                               limits_.seconds, describe(input))
                         : say("{file} runs out of memory on {input}.", built_.reference_name(),
                               describe(input));
    auto bulk = bulk_of(input);
    const std::scoped_lock lock(built_.record->mutex);
    built_.record->too_slow.push_back({std::move(bulk), limits_.seconds, why});
    return {"", Gap::slow_reference, why};
  }
  const auto fault = [&](Gap gap, const Message& cause) {
    return Answer{"", gap,
                  say("{file} fails on {input}. {cause}", built_.reference_name(), describe(input),
                      Message(first_line_of(cause.english()), first_line_of(cause.korean())))};
  };
  if (execution.ending != Ending::returned) return fault(Gap::failed_reference, execution.detail);
  auto answer = parse_answer(execution.answer);
  static const auto its_answer = say("Its answer");
  if (const auto cause = conform(answer, built_.problem.signature.result, its_answer))
    return fault(Gap::out_of_type, *cause + ".");
  auto text = to_text(answer);
  if (built_.problem.signature.result.scalar == Scalar::string && first_non_utf8(text))
    return fault(Gap::failed_reference,
                 say("Its answer, {answer}, is not UTF-8.", preview(answer)));
  if (const auto& constraints = built_.problem.constraints; constrains_answer(constraints)) {
    if (const auto cause = answer_violation(constraints, parse_answer(input).get<List>(), answer))
      return {"", Gap::invalid_draw,
              say("The input {input} is invalid: {cause}.", describe(input), *cause)};
  }
  return {std::move(text)};
}

Answer Oracle::answer(std::string_view input, bool try_anyway) {
  if (auto refusal = reason_not_to_ask()) return *refusal;
  // The note is the seconds that were allowed, and then the answer's line.
  const auto key = hash_of_parts({"oracle", built_.id(), hash_of(input)});
  if (const auto note = built_.cache.recall(key)) {
    auto known = Answer::from_line(std::string_view(*note).substr(note->find('\n') + 1));
    if (known.gap != Gap::slow_reference || std::strtod(note->c_str(), nullptr) >= limits_.seconds)
      return known;
  }
  if (auto slow = try_anyway ? std::nullopt : if_likely_too_slow(input)) return *slow;
  auto found = answer_in(call_fresh(*built_.reference, input, limits_), input);
  built_.cache.remember(key, fmt::format("{}\n{}", limits_.seconds, found.line()));
  return found;
}

std::vector<Answer> Oracle::answer_all(std::span<const std::string_view> inputs) {
  const auto refusal = reason_not_to_ask();
  std::vector<Answer> answers(inputs.size(), refusal.value_or(Answer{}));
  for (std::size_t next = 0; next < inputs.size() && !refusal;) {
    std::vector<std::size_t> places;
    std::vector<std::string_view> asked;
    for (; next < inputs.size() && asked.size() < reference_.batch_size(); ++next) {
      if (auto slow = if_likely_too_slow(inputs[next])) {
        answers[next] = std::move(*slow);
      } else {
        places.push_back(next);
        asked.push_back(inputs[next]);
      }
    }
    // After a time-out, the rest are looked at anew.
    const auto done = reference_.call_each(asked, [&](std::size_t i, const Execution& execution) {
      answers[places[i]] = answer_in(execution, asked[i]);
    });
    if (done < asked.size()) next = places[done];
  }
  return answers;
}

std::optional<double> Oracle::time_ms(std::string_view input) const {
  const auto timed = built_.reference ? call_fresh(*built_.reference, input, limits_) : Execution{};
  return timed.ending == Ending::returned ? std::optional(timed.time_ms) : std::nullopt;
}

Answer Oracle::vouch_for(std::string_view input, Rules& rules) {
  auto found = answer(input);
  if (found.gap) return found;
  Case answered{.input = parse_answer(input).get<List>()};
  found.fill_in(answered);
  return cross_examine(answered, {}, rules).value_or(found);
}

std::optional<Answer> Oracle::cross_examine(const Case& answered, const Value& disputed,
                                            Rules& rules) {
  if (auto refusal = reason_not_to_ask()) return refusal;
  if (!std::exchange(has_checks_, true)) {
    const auto& checks = built_.reference_checks();
    for (const auto& variation : checks.variations)
      variations_.emplace_back(Solution{variation}, limits_);
    if (checks.trapping) trapping_.emplace(Solution{checks.trapping}, limits_);
  }
  const auto& input = answered.input.text();
  const auto& signature = built_.problem.signature;
  const auto* language = find_language(built_.problem.reference.value_or(""));
  if (language != nullptr && language->runtime.pads_tables && has_uneven_table(input))
    return Answer{"", Gap::uneven_table};
  const bool is_narrow = signature.result.scalar == Scalar::int32 || signature.is_guessed;
  const auto trapped = trapping_ ? call_once(*trapping_, input) : Execution{Ending::returned};
  if ((trapped.ending == Ending::crashed && trapped.crash != Crash::stack_overflow) ||
      (is_narrow && is_wrapped(answered.expected, disputed))) {
    return Answer{"", Gap::out_of_type,
                  say("An integer overflows in {file} on {input}.", built_.reference_name(),
                      describe(input))};
  }
  const os::Stopwatch varying;
  for (auto& variation : variations_) {
    // Where calls are slow the input is large, and luck shows in the first variation.
    if (varying.seconds() > brief_seconds) break;
    const auto varied = call_once(variation, input);
    auto other = parse_answer(varied.answer);
    if (varied.ending == Ending::out_of_time ||
        (varied.ending == Ending::returned && rules.check(answered, other).diagnosis.empty()))
      continue;
    const auto why = say("{file} answers by luck on {input}. {luck}", built_.reference_name(),
                         describe(input), built_.reference_checks().luck);
    built_.cache.remember(luck_key(built_), cached_text(why));
    const std::scoped_lock lock(built_.record->mutex);
    built_.record->luck = why;
    return Answer{"", Gap::lucky_reference, why};
  }
  return dissent_from(answered, rules);
}

std::optional<Answer> Oracle::dissent_from(const Case& answered, Rules& rules) const {
  const auto& input = answered.input.text();
  for (const auto& [file, peer] : built_.peers) {
    const auto seen =
        call_fresh(*peer.plain, peer.request(input, answered.expected.text()), limits_);
    auto other = parse_answer(seen.answer);
    if (seen.ending == Ending::returned && rules.check(answered, other).diagnosis.empty()) continue;
    return Answer{"", Gap::failed_reference,
                  say("{file} does not agree with {other} on {input}.", file,
                      built_.reference_name(), describe(input))};
  }
  return std::nullopt;
}

}  // namespace judge
