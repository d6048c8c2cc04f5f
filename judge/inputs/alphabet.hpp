#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace judge {

/// A string as positions in an alphabet.
using Letters = std::vector<std::int32_t>;

class Alphabet {
 public:
  explicit Alphabet(std::string_view text = "");

  [[nodiscard]] std::int64_t size() const { return std::ssize(letters_); }
  const std::string& operator[](std::int64_t position) const { return letters_[position]; }
  bool operator==(const Alphabet& other) const { return letters_ == other.letters_; }
  [[nodiscard]] bool is_ascii() const { return is_ascii_; }
  /// Empty if the text has a character that is not here.
  [[nodiscard]] std::optional<Letters> letters_of(std::string_view text) const;
  /// The text's first character that is not here.
  [[nodiscard]] std::optional<std::string> stranger_in(std::string_view text) const;
  /// In quotes, with runs as in "a-z".
  [[nodiscard]] std::string brief() const;

 private:
  Words letters_;
  std::array<bool, 256> has_byte_{};  ///< Of the letters that take one byte.
  bool is_ascii_ = true;
};

}  // namespace judge
