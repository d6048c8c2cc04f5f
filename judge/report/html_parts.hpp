// What the HTML pages share.
#pragma once

#include <string>
#include <string_view>

namespace judge::report {

std::string escaped(std::string_view text);
/// A long path breaks after a folder.
std::string path_html(const std::string& file);
/// A whole page, which may run no script and load nothing. `title` is text, and `body` is HTML.
std::string html_document(std::string_view title, std::string_view body);

}  // namespace judge::report
