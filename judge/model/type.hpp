#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/value.hpp"
#include "text/message.hpp"

namespace judge {

enum class Scalar : std::uint8_t { int32, int64, real, boolean, string };

/// A scalar inside `depth` vectors.
struct Type {
  Scalar scalar = Scalar::int32;
  int depth = 0;

  [[nodiscard]] Type element() const { return {scalar, depth - 1}; }
  [[nodiscard]] bool is_integer() const {
    return scalar == Scalar::int32 || scalar == Scalar::int64;
  }
  [[nodiscard]] bool is_number() const { return is_integer() || scalar == Scalar::real; }
  /// Whether its scalars can be compared exactly, and looked up.
  [[nodiscard]] bool is_integer_or_text() const { return is_integer() || scalar == Scalar::string; }
  /// How many lengths a value has: one a vector, and one for a string.
  [[nodiscard]] int levels() const { return depth + (scalar == Scalar::string ? 1 : 0); }
  bool operator==(const Type&) const = default;
};

/// How a language writes types: a name for each scalar, and what stands around a list's element.
struct Spelling {
  const char* int32;
  const char* int64;
  const char* real;
  const char* boolean;
  const char* string;
  const char* list_open;
  const char* list_close;
};
/// As problem.json writes them.
inline constexpr Spelling usual_spelling{"int",    "long long", "double", "bool",
                                         "string", "vector<",   ">"};

std::string spell(Type type, const Spelling& spelling = usual_spelling);

/// Gives numbers the representation of `type`, where that loses nothing. If the value does not
/// fit, says why, without a full stop: "info[2] is 5.9, but must be a string".
std::optional<Message> conform(Value& value, Type type, const Message& name);

}  // namespace judge
