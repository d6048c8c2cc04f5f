// A place in a Korean sentence. Spacing varies from page to page, so words match across spaces.
#pragma once

#include <optional>

#include "text/text.hpp"

namespace judge {

/// Words parted by |, and written without spaces. One that needs a space there has _.
using Choices = std::string_view;

bool is_one_of(std::string_view text, Choices choices);
bool mentions(std::string_view text, Choices choices);
bool ends_with_one_of(std::string_view text, Choices choices);
/// Whether the ASCII name stands in the text, and not as a part of a longer one.
bool has_name(std::string_view text, std::string_view name);
/// With ASCII capitals as small letters.
std::string lowered(std::string text);

/// Copy it to try something that may fail halfway.
class Phrase {
 public:
  explicit Phrase(std::string_view text) : rest_(trim(text)) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] bool sees(Choices choices) const { return Phrase(*this).accept(choices); }
  void skip(std::size_t bytes) { rest_ = trim(rest_.substr(bytes)); }

  // Each of these passes what it finds, and stays where it is if it finds nothing.

  /// The longest that stands here.
  bool accept(Choices choices);
  /// As many as stand here, one after another.
  bool accept_all(Choices choices);
  /// An ASCII identifier.
  std::string_view name();
  /// 1,000 or -5 or 2 x 10^9 or 10억.
  std::optional<std::int64_t> integer();
  /// Without its quotes.
  std::optional<std::string> quoted();

 private:
  std::optional<__int128> power();

  std::string_view rest_;
};

}  // namespace judge
