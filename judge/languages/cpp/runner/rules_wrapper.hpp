// Serves a problem's rules.cpp, which this text follows. A request is a function's name and then
// its arguments; the reply is null if the file does not define that function.
#ifndef JUDGE_RUNTIME_CALLS
#include "judge/rules.hpp"
#include "wrapper.hpp"
#endif

namespace judge_wrapper::absent {
struct Absent {};
inline constexpr Absent validate, enumerate, generate, classify, check, explain, contrast;
}  // namespace judge_wrapper::absent

// `rules::check` finds these only where the file has none. So a function with the wrong
// parameters is a compile error, and is never passed over.
namespace rules {
using namespace judge_wrapper::absent;
}

namespace judge_wrapper {

template <class... Values>
void write_row(const Values&... values) {
  judge_open_list();
  (write_value(values), ...);
  judge_close_list();
}

template <class Value>
void write_result(const Value& value) {
  write_value(value);
}
template <class... Input>
void write_result(const std::tuple<Input...>& input) {
  std::apply(write_row<Input...>, input);
}
inline void write_result(const judge::Finding& finding) {
  write_row(finding.diagnosis, finding.message);
}
inline void write_result(const judge::Board& board) {
  write_row(board.rows, board.marked_column, board.notes);
}

template <class... Arguments, class Function>
void answer_with(Function& function) {
  std::tuple<Arguments...> arguments{read_value<Arguments>()...};
  write_result(std::apply(function, arguments));
}

template <class... Input, class Function>
void answer_generate(Function& generate) {
  judge::Random random(read_value<long long>());
  write_result(std::tuple<Input...>(generate(random, read_value<int>())));
}

/// Notes each choice, and takes it from `played` while that lasts.
struct Retracer : judge::Random::Tracer {
  std::int64_t pick(std::int64_t fresh, std::int64_t least, std::int64_t most) override {
    const auto index = made.size() / 3;
    auto value = index < played.size() ? played[index] : fresh;
    if (value < least) value = least;
    if (value > most) value = most;
    for (const auto field : {value, least, most}) made.push_back(field);
    return value;
  }

  std::vector<std::int64_t> played;
  std::vector<std::int64_t> made;
};

/// The input, and then each choice that made it with its range.
template <class... Input, class Function>
void answer_retrace(Function& generate) {
  Retracer tracer;
  judge::Random random(read_value<long long>(), &tracer);
  const auto size = read_value<int>();
  read_into(tracer.played);
  const std::tuple<Input...> input(generate(random, size));
  judge_open_list();
  write_result(input);
  write_value(tracer.made);
  judge_close_list();
}

template <class Function, class... Input>
std::string objection(Function& validate, const Input&... input) {
  std::tuple<Input...> copy{input...};
  return std::apply(validate, copy);
}
template <class... Input>
std::string objection(const absent::Absent& /*function*/, const Input&... /*input*/) {
  return "";
}

/// One page of the inputs, each followed by what `validate` says: skips some, and writes up to a
/// count.
template <class... Input, class Function>
void answer_enumerate(Function& enumerate) {
  struct PageFull {};
  auto skip = read_value<long long>();
  auto room = read_value<long long>();
  judge_open_list();
  try {
    enumerate(judge::Emit<Input...>([&](const Input&... input) {
      if (skip-- > 0) return;
      if (room-- == 0) throw PageFull();
      write_row(input..., objection(rules::validate, input...));
    }));
  } catch (const PageFull&) {  // NOLINT(bugprone-empty-catch): it only ends the enumeration.
  }
  judge_close_list();
}

template <class... Arguments>
void answer_with(const absent::Absent& /*function*/) {
  judge_write_null();
}
template <class... Input>
void answer_generate(const absent::Absent& /*function*/) {
  judge_write_null();
}
template <class... Input>
void answer_retrace(const absent::Absent& /*function*/) {
  judge_write_null();
}
template <class... Input>
void answer_enumerate(const absent::Absent& /*function*/) {
  judge_write_null();
}

template <class Answer, class... Input>
void serve_rules(Answer (* /*signature*/)(Input...)) {
  const auto name = read_value<std::string>();
  if (name == "validate") answer_with<Input...>(rules::validate);
  if (name == "classify") answer_with<Input...>(rules::classify);
  if (name == "check") answer_with<Input..., Answer, Answer>(rules::check);
  if (name == "explain") answer_with<Input..., Answer>(rules::explain);
  if (name == "contrast") answer_with<Input..., Answer, Answer>(rules::contrast);
  if (name == "generate") answer_generate<Input...>(rules::generate);
  if (name == "retrace") answer_retrace<Input...>(rules::generate);
  if (name == "enumerate") answer_enumerate<Input...>(rules::enumerate);
}

}  // namespace judge_wrapper
