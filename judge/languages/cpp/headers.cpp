#include "languages/cpp/headers.hpp"

namespace judge::cpp {
namespace {

/// Empty unless the token includes a name between the two marks.
std::string_view included_by(std::string_view token, char opener, char closer) {
  if (!token.starts_with('#') || !trim(token.substr(1)).starts_with("include")) return "";
  const auto name = trim(token.substr(token.find("include") + 7));
  const auto end = name.find(closer, 1);
  return name.starts_with(opener) && end < name.size() ? name.substr(1, end - 1) : "";
}

}  // namespace

Words leading_headers(std::string_view text) {
  const Tokens tokens(text, syntax);
  Words headers;
  while (!included_by(tokens[headers.size()], '<', '>').empty())
    headers.emplace_back(included_by(tokens[headers.size()], '<', '>'));
  return headers;
}

Words local_headers(std::string_view text) {
  const Tokens tokens(text, syntax);
  Words headers;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (const auto name = included_by(tokens[i], '"', '"'); !name.empty())
      headers.emplace_back(name);
  }
  return headers;
}

}  // namespace judge::cpp
