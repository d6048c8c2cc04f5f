// Numbers and words that a solution is likely to treat specially, for draws to use.
#pragma once

#include <span>

#include "inputs/alphabet.hpp"
#include "model/problem.hpp"
#include "syntax/tokens.hpp"

namespace judge {

class Hints {
 public:
  Hints() = default;
  /// Those of the problem's `words`.
  explicit Hints(const Problem& problem);

  /// The numbers, strings and words of those cases that are examples.
  void add_examples(std::span<const Case> cases);
  /// The literals of a source file.
  void add_source(std::string_view text, const Syntax& syntax);

  /// In ascending order.
  [[nodiscard]] std::span<const std::int64_t> numbers_in(Integers range) const;
  /// Those that can be spelled in one of the problem's alphabets.
  [[nodiscard]] std::span<const Letters> words_in(const Alphabet& alphabet) const;
  /// Equal hints give equal text.
  [[nodiscard]] std::string text() const;

 private:
  void add_value(const Value& value);
  void add_number(std::int64_t number);
  void add_word(std::string_view word);
  void add_text(std::string_view text);

  std::vector<std::int64_t> numbers_;
  std::vector<std::pair<const Alphabet*, std::vector<Letters>>> words_;
};

}  // namespace judge
