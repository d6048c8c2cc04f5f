// A problem's page in its sections, from HTML, a README or pasted text.
#pragma once

#include "text/text.hpp"

namespace judge {

struct Page {
  std::string text;   ///< All of it, with plain line ends.
  std::string title;  ///< Empty if it has none.
  Words description;
  Words constraints;
  Words examples;
  Words editors;  ///< The code in a saved page's editor.
  bool has_efficiency_tests = false;
  bool shows_powers = false;  ///< Pasted text has 109 for 10^9.
};

/// The text must be UTF-8. Throws `Error` if it has too many tags.
Page read_page(std::string_view text);

}  // namespace judge
