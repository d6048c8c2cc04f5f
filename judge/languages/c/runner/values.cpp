// Arguments and answers as C has them: pointers, with the lengths apart or not given at all.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>

#include "blocks.hpp"
#include "native/calls.hpp"

namespace judge::c {
namespace {

struct Layout {
  char kind;
  int depth;

  [[nodiscard]] Layout item() const { return {kind, depth - 1}; }
  [[nodiscard]] bool is_pointer() const { return depth > 0 || kind == 's'; }
  [[nodiscard]] std::size_t size() const {
    if (is_pointer()) return sizeof(void*);
    if (kind == 'b') return sizeof(bool);
    return kind == 'i' ? sizeof(int) : sizeof(long long);
  }
};

template <class Value>
void store(void* place, Value value) {
  std::memcpy(place, static_cast<const void*>(&value), sizeof value);
}

template <class Value>
Value load(const void* place) {
  Value value;
  std::memcpy(static_cast<void*>(&value), place, sizeof value);
  return value;
}

char* new_string(const char* bytes, std::size_t size) {
  auto* string = static_cast<char*>(std::malloc(size + 1));
  std::memcpy(string, bytes, size);
  string[size] = 0;
  return string;
}

void read_value(Layout layout, void* place, unsigned long* lengths) {
  if (layout.depth > 0) {
    const auto count = static_cast<std::size_t>(judge_read_list());
    const auto size = layout.item().size();
    auto* items = static_cast<char*>(std::malloc(count * size));
    *lengths = std::max(*lengths, count);
    for (std::size_t i = 0; i < count; ++i)
      read_value(layout.item(), items + (i * size), lengths + 1);
    store(place, items);
  } else if (layout.kind == 's') {
    long size = 0;
    const char* bytes = judge_read_string(&size);
    store(place, new_string(bytes, size));
  } else if (layout.kind == 'd') {
    store(place, judge_read_real());
  } else if (layout.kind == 'b') {
    store(place, judge_read_boolean());
  } else if (layout.kind == 'i') {
    store(place, static_cast<int>(judge_read_integer()));
  } else {
    store(place, judge_read_integer());
  }
}

/// A table has one width, so its shorter rows are filled up with zeros or empty strings.
void pad(Layout layout, void* place, const unsigned long* lengths) {
  auto* items = load<char*>(place);
  if (layout.depth == 0) {
    if (items == nullptr) store(place, new_string("", 0));
    return;
  }
  const auto size = layout.item().size();
  const auto wanted = *lengths * size;
  const auto had = items == nullptr ? 0 : room_at(items, wanted);
  if (had < wanted) {
    void* grown = std::realloc(items, wanted);
    items = static_cast<char*>(grown);
    std::memset(items + had, 0, wanted - had);
    store(place, items);
  }
  for (std::size_t at = 0; at < wanted && layout.item().is_pointer(); at += size)
    pad(layout.item(), items + at, lengths + 1);
}

void skip_expected(Layout layout) {
  long size = 0;
  if (layout.depth > 0) {
    for (auto count = judge_read_list(); count > 0; --count) skip_expected(layout.item());
  } else if (layout.kind == 's') {
    judge_read_string(&size);
  } else if (layout.kind == 'b') {
    judge_read_boolean();
  } else if (layout.kind == 'd') {
    judge_read_real();
  } else {
    judge_read_integer();
  }
}

void write_null() { judge_write_foreign("<NULL|judge:null-answer>"); }

/// The site reads on past the end of a block, and so does this, if that gives the
/// expected text. Under the sanitizer, that read is a hazard.
void write_string(const char* string, std::optional<std::string_view> expected) {
  if (string == nullptr) return write_null();
  const auto size = std::strlen(string);
  if (!expected || room_at(string, size) == size || *expected == std::string_view(string, size))
    return judge_write_string(string, static_cast<long>(size));
  judge_write_foreign("<char*|judge:unended-text>");
}

/// By a call of the library, so that the sanitizer looks at what is read.
long long load_bytes(Layout layout, const void* place) {
  long long bytes = 0;
  const volatile auto size = layout.size();
  std::memcpy(&bytes, place, size);
  return bytes;
}

void write_scalar(Layout layout, const void* place) {
  const auto bytes = load_bytes(layout, place);
  if (layout.kind == 's') {
    write_string(load<const char*>(&bytes), std::nullopt);
  } else if (layout.kind == 'd') {
    judge_write_real(load<double>(&bytes));
  } else if (layout.kind == 'b') {
    judge_write_boolean(load<char>(&bytes) != 0);
  } else {
    judge_write_integer(layout.kind == 'i' ? load<int>(&bytes) : bytes);
  }
}

bool is_known(const void* address) { return is_in_program(address) || starts_block(address); }

void write_as_expected(Layout layout, const void* place);

/// The items that should lie past the end of a block. They are written only if they are there.
void write_overrun(Layout item, const char* items, std::size_t count) {
  bool are_there = true;
  for (std::size_t i = 0; i < count; ++i) {
    const char* place = items + (i * item.size());
    if (item.is_pointer()) {
      are_there = are_there && is_known(load<const void*>(place));
      are_there ? write_as_expected(item, place) : skip_expected(item);
    } else {
      long long expected = 0;
      read_value(item, &expected, nullptr);
      are_there = are_there && load_bytes(item, place) == expected;
    }
  }
  for (std::size_t i = 0; i < count && are_there && !item.is_pointer(); ++i)
    write_scalar(item, items + (i * item.size()));
}

/// As many items as the expected answer has.
void write_as_expected(Layout layout, const void* place) {
  if (layout.depth == 0 && layout.kind == 's') {
    long size = 0;
    const char* expected = judge_read_string(&size);
    const auto bytes = load_bytes(layout, place);
    return write_string(load<const char*>(&bytes), std::string_view(expected, size));
  }
  if (layout.depth == 0) {
    skip_expected(layout);
    return write_scalar(layout, place);
  }
  const auto count = static_cast<std::size_t>(judge_read_list());
  const auto item = layout.item();
  const auto* items = load<const char*>(place);
  if (items == nullptr && count > 0) {
    for (std::size_t i = 0; i < count; ++i) skip_expected(item);
    return write_null();
  }
  const auto room = items == nullptr ? 0 : room_at(items, (count + 1) * item.size()) / item.size();
  if (room > count) judge_doubt_length();
  judge_open_list();
  for (std::size_t i = 0; i < std::min(room, count); ++i)
    write_as_expected(item, items + (i * item.size()));
  if (room < count) write_overrun(item, items + (room * item.size()), count - room);
  judge_close_list();
}

/// With no expected answer, all that a block holds. Its tail may never have been set.
void write_whole(Layout layout, const void* place, std::size_t& budget) {
  if (layout.depth == 0) return write_scalar(layout, place);
  const auto size = layout.item().size();
  const auto* items = load<const char*>(place);
  if (items == nullptr) return write_null();
  if (!starts_block(items)) return judge_write_foreign("<pointer|judge:unknown-length>");
  const auto* const end = items + (room_at(items, budget * size) / size * size);
  judge_open_list();
  for (; items < end && budget > 0; items += size) {
    --budget;
    if (layout.item().is_pointer() && !is_known(load<const void*>(items))) break;
    write_whole(layout.item(), items, budget);
  }
  if (items < end || budget == 0) judge_doubt_length();
  judge_close_list();
}

}  // namespace

// wrapper.h declares these.

extern "C" void judge_c_write_truth(double number) {
  number == 0 || number == 1 ? judge_write_boolean(number == 1) : judge_write_real(number);
}

extern "C" void judge_c_read(char kind, int depth, void* value, unsigned long* lengths) {
  read_value({kind, depth}, value, lengths);
  if (depth > 1) pad({kind, depth}, value, lengths);
}

extern "C" void judge_c_write(char kind, int depth, const void* value) {
  std::size_t most_items = 200'000;
  judge_has_value() ? write_as_expected({kind, depth}, value)
                    : write_whole({kind, depth}, value, most_items);
}

}  // namespace judge::c
