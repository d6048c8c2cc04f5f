// Calls a C++ `solution`. This text follows the user's file and native/calls.hpp, after an #undef
// of each of its words. It names no library type, since the user's includes are all that it has.
#ifndef JUDGE_RUNTIME_CALLS
#include "native/calls.hpp"
#endif

namespace judge_wrapper {

inline void read_into(int& value) { value = static_cast<int>(judge_read_integer()); }
inline void read_into(long& value) { value = judge_read_integer(); }
inline void read_into(long long& value) { value = judge_read_integer(); }
inline void read_into(double& value) { value = judge_read_real(); }
inline void read_into(bool& value) { value = judge_read_boolean(); }

template <class Value>
Value read_value();

template <class String>
void read_items(String& text, char* /*item*/) {
  long size = 0;
  const char* bytes = judge_read_string(&size);
  text.assign(bytes, size);
}

template <class List, class Item>
void read_items(List& list, Item* /*item*/) {
  const long count = judge_read_list();
  // Quicker to compile than push_back.
  List(count, Item()).swap(list);
  for (long i = 0; i < count; ++i) list[i] = judge_wrapper::read_value<Item>();
}

template <class Container>
void read_into(Container& container) {
  judge_wrapper::read_items(container, static_cast<typename Container::value_type*>(nullptr));
}

template <class Value>
Value read_value() {
  Value value{};
  judge_wrapper::read_into(value);
  return value;
}

inline void write_value(int value) { judge_write_integer(value); }
inline void write_value(long value) { judge_write_integer(value); }
inline void write_value(long long value) { judge_write_integer(value); }
inline void write_value(double value) { judge_write_real(value); }
inline void write_value(bool value) { judge_write_boolean(value); }

template <class Container>
void write_value(const Container& container);

template <class String>
void write_items(const String& text, char* /*item*/) {
  judge_write_string(text.data(), static_cast<long>(text.size()));
}

template <class List, class Item>
void write_items(const List& list, Item* /*item*/) {
  judge_open_list();
  for (const Item& item : list) judge_wrapper::write_value(item);
  judge_close_list();
}

template <class Container>
void write_value(const Container& container) {
  judge_wrapper::write_items(container, static_cast<typename Container::value_type*>(nullptr));
}

/// Writes what `solution` returned. A conversion to the stated type would let 2.5 pass for 2,
/// 2^32 + 1 for 1, and 2 for true.
template <class Result>
struct Answer {
  static void write(const Result& result) { judge_wrapper::write_value(result); }
};

template <>
struct Answer<long long> {
  template <class Integer>
  static void write(const Integer& integer) {
    judge_write_integer(integer);
  }
  static void write(float real) { judge_write_real(real); }
  static void write(double real) { judge_write_real(real); }
  static void write(long double real) {
    const bool whole = real > -9e18L && real < 9e18L && real == static_cast<long long>(real);
    whole ? write(static_cast<long long>(real)) : write(static_cast<double>(real));
  }
};

template <>
struct Answer<int> : Answer<long long> {};

template <>
struct Answer<bool> {
  static void write(double number) {
    number == 0 || number == 1 ? judge_write_boolean(number == 1) : judge_write_real(number);
  }
};

template <class Result>
struct Call {
  template <class Solution, class... Input>
  explicit Call(Solution solution, Input... input) {
    judge_start_clock();
    const auto& result = solution(input...);
    judge_stop_clock();
    Answer<Result>::write(result);
  }
};

template <class Value>
Value& some();
template <class Value>
void convert_to(Value);

/// The signature as stated, if `solution` fits it...
template <class Solution, class Result, class... Input, class Otherwise>
auto call(Solution solution, Result (* /*stated*/)(Input...), Otherwise /*otherwise*/, int /*rank*/)
    -> decltype(judge_wrapper::convert_to<Result>(solution(judge_wrapper::some<Input>()...))) {
  // Braces read the arguments from left to right.
  const Call<Result> made{solution, judge_wrapper::read_value<Input>()...};
}

/// ...or else as it reads under the user's `#define int long long`.
template <class Solution, class Stated, class Result, class... Input>
void call(Solution solution, Stated /*stated*/, Result (* /*otherwise*/)(Input...), long /*rank*/) {
  const Call<Result> made{solution, judge_wrapper::read_value<Input>()...};
}

}  // namespace judge_wrapper
