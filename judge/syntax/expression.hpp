// The expressions of problem.json, as in `n * (n - 1) / 2`. docs/inputs.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace judge {

/// As it was written: its names are not looked up yet.
struct Expression {
  static constexpr std::size_t longest = 400;

  enum class Kind : std::uint8_t {
    number,
    text,        ///< `word` is the string.
    name,        ///< `word` is the name.
    index,       ///< `a[b]`
    field,       ///< `a.word`
    call,        ///< `word(a, b)`
    operation,   ///< `word` is a sign of arithmetic, `and`, `or` or `not`. `-a` is `0 - a`.
    comparison,  ///< `signs` stand between the operands.
  };

  Kind kind = Kind::number;
  std::string word;
  std::int64_t number = 0;
  std::vector<Expression> operands;
  Words signs;
  std::string source;

  /// Those of parameters, fields and positions, in order and with repeats.
  [[nodiscard]] Words names() const;
  /// The conditions that must all hold: `a < b < c and d` gives `a < b`, `b < c` and `d`.
  [[nodiscard]] std::vector<Expression> conjuncts() const;
};

/// Throws `Error`, with the cause.
Expression parse_expression(std::string_view text);

}  // namespace judge
