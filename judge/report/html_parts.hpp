// What the HTML pages share.
#pragma once

#include <string>
#include <string_view>

#include "text/message.hpp"

namespace judge::report {

/// In the user's language.
std::string escaped(const Message& text);
/// `<p class="style">text</p>`, for a tag "p".
std::string element(std::string_view tag, const Message& text, std::string_view style = "");
/// A heading and its HTML; nothing if that is empty.
std::string section(const Message& title, const std::string& body);
/// A long path breaks after a folder.
std::string path_html(const std::string& file);
/// A whole page, which may run no script and load nothing. `title` is text, and `body` is HTML.
std::string html_document(const Message& title, std::string_view body);

}  // namespace judge::report
