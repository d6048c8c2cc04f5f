#include "report/html_parts.hpp"

#include "report/html_style.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge::report {

std::string escaped(std::string_view text) {
  auto safe = replace_all(printable_lines(text), "&", "&amp;");
  return replace_all(replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string path_html(const std::string& file) { return replace_all(escaped(file), "/", "/<wbr>"); }

std::string html_document(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title><style>{1}</style></head><body>
{2}</body></html>
)",
                     escaped(title), html_style, body);
}

}  // namespace judge::report
