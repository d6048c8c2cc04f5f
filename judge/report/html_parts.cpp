#include "report/html_parts.hpp"

#include "report/html_style.hpp"
#include "text/format.hpp"
#include "text/text.hpp"

namespace judge::report {

std::string escaped(const Message& text) {
  auto safe = replace_all(printable_lines(text.shown()), "&", "&amp;");
  return replace_all(replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string element(std::string_view tag, const Message& text, std::string_view style) {
  return fmt::format("<{0}{1}>{2}</{0}>", tag,
                     style.empty() ? "" : fmt::format(R"( class="{}")", style), escaped(text));
}

std::string section(const Message& title, const std::string& body) {
  return body.empty() ? "" : element("h2", title) + body;
}

std::string path_html(const std::string& file) { return replace_all(escaped(file), "/", "/<wbr>"); }

std::string html_document(const Message& title, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{3}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title><style>{1}</style></head><body>
{2}</body></html>
)",
                     escaped(title), html_style, body, speaks_korean() ? "ko" : "en");
}

}  // namespace judge::report
