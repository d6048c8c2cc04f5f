#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "text/message.hpp"

namespace judge {

struct Value;
struct Member;
using List = std::vector<Value>;
using Object = std::vector<Member>;

/// What no signature's type can hold, as its language spells it: `null`, `None`, `NaN`.
struct Foreign {
  std::string text = "null";  ///< A runner may add a remedy, as in `<set|CODE ARGUMENT>`.

  /// Without the remedy.
  [[nodiscard]] std::string name() const;
  /// A sentence without its full stop; empty if there is none.
  [[nodiscard]] Message remedy() const;
};

/// An argument, an answer or a piece of a JSON file. Strings are bytes, not always UTF-8.
struct Value {
  std::variant<Foreign, bool, std::int64_t, double, std::string, List, Object> data;

  /// Null if the value is of another kind.
  template <class T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&data);
  }
  /// The value must be of this kind.
  template <class T>
  [[nodiscard]] const T& get() const {
    return std::get<T>(data);
  }
};

struct Member {
  std::string key;
  int line = 0;
  Value value;
};

/// Canonical text, which is JSON unless it holds a `Foreign` or stray bytes.
/// The runners write the same, so equal answers can be told without parsing.
std::string to_text(const Value& value, std::string_view comma = ",");
std::string to_text(const List& list, std::string_view comma = ",");
std::string quote(std::string_view text);
/// Printable, and at most `width` columns.
std::string preview(const Value& value, std::size_t width = 40);

/// The order of size: numbers by magnitude; lists and strings by length, then item by item.
std::partial_ordering compare_size(const List& left, const List& right);

}  // namespace judge
