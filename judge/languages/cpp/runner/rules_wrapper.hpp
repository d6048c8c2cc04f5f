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
  if (name == "enumerate") answer_enumerate<Input...>(rules::enumerate);
}

}  // namespace judge_wrapper
