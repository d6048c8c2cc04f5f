// HTML as the text that a reader sees. 10<sup>9</sup> becomes 10^9.
#pragma once

#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace judge {

struct HtmlText {
  std::string title;
  /// One for each paragraph, list item, heading and table row. Tabs part a row's cells.
  Words lines;
  Words editors;  ///< What each <textarea> holds: on a saved page, the code.
};

/// Text outside any element keeps its lines, as the Markdown around a README's HTML needs.
/// Throws `Error` if there are too many tags.
HtmlText read_html(std::string_view html);
/// The rows of the first table, as cells.
std::vector<Words> read_html_table(std::string_view html);
/// Decodes `&lt;` and its kin, and leaves all else as it is.
std::string decode_entities(std::string_view text);

/// Without blanks at its ends, and with plain spaces for no-break ones.
std::string tidy(std::string_view text);

}  // namespace judge
