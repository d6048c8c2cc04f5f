#include "text/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "text/format.hpp"

namespace judge {
namespace {

struct Character {
  std::string_view bytes;
  std::int32_t code;  ///< Negative for a byte that is not UTF-8.
};

Character take_character(std::string_view& text) {
  std::int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
  const Character character{text.substr(0, length > 0 ? length : 1), length > 0 ? code : -1};
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_invisible(const Character& character) {
  if (character.code < 0 || character.code == 0xFFFE || character.code == 0xFFFF) return true;
  const auto category = utf8proc_category(character.code);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

std::string byte_escapes(std::string_view bytes) {
  std::string escapes;
  for (const unsigned char byte : bytes) escapes += fmt::format("\\x{:02x}", byte);
  return escapes;
}

std::string escape_of(const Character& character) {
  if (character.code == '\n') return "\\n";
  if (character.code == '\r') return "\\r";
  if (character.code == '\t') return "\\t";
  if (character.code < 0x80) return byte_escapes(character.bytes);
  return fmt::format("\\u{:04x}", character.code);
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view without_bom(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

Words words(std::string_view line) {
  const auto pieces = split(line, ' ');
  return {pieces.begin(), pieces.end()};
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (const auto& piece : pieces) {
    if (&piece != pieces.data()) joined += separator;
    joined += piece;
  }
  return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, const Words& parts) {
  return std::ranges::any_of(parts, [&](const std::string& part) { return contains(text, part); });
}

std::string_view rest_of_line_after(std::string_view text, std::string_view marker) {
  const auto at = text.rfind(marker);
  if (at == std::string_view::npos) return "";
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find('\n'));
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::optional<std::size_t> first_non_utf8(std::string_view text) {
  for (auto rest = text; !rest.empty();) {
    // Eight ASCII bytes at a time, none of them zero.
    constexpr std::uint64_t ones = 0x0101010101010101;
    for (std::uint64_t eight = 0; rest.size() > sizeof eight; rest.remove_prefix(sizeof eight)) {
      std::memcpy(&eight, rest.data(), sizeof eight);
      if (((eight | (eight - ones)) & (ones << 7)) != 0) break;
    }
    const auto offset = text.size() - rest.size();
    if (take_character(rest).code <= 0) return offset;
  }
  return std::nullopt;
}

std::string as_utf8(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const auto character = take_character(text);
    clean += character.code < 0 ? "\uFFFD" : character.bytes;
  }
  return clean;
}

std::string encode_utf8(std::int32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.data(), bytes.data() + utf8proc_encode_char(code_point, bytes.data())};
}

std::vector<std::string> characters(std::string_view text) {
  std::vector<std::string> all;
  while (!text.empty()) all.emplace_back(take_character(text).bytes);
  return all;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto character = take_character(text);
    shown += is_invisible(character) ? escape_of(character) : std::string(character.bytes);
  }
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (auto line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(printable(replace_all(line, "\t", "    ")));
  }
  return join(lines, "\n");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto code = take_character(text).code;
    // A decomposed syllable, as macOS names files, is as wide as its first letter.
    const bool joins_syllable = code >= 0x1160 && code <= 0x11FF;
    if (!joins_syllable) width += code < 0 ? 1 : utf8proc_charwidth(code);
  }
  return width;
}

std::string clip(std::string_view text, std::size_t width) {
  std::size_t used = 0;
  std::size_t fitting_bytes = 0;
  for (auto rest = text; !rest.empty();) {
    used += display_width(take_character(rest).bytes);
    if (used > width) return std::string(text.substr(0, fitting_bytes)) + "…";
    if (used < width) fitting_bytes = text.size() - rest.size();
  }
  return std::string(text);
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@";
  if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) {
    return std::string(text);
  }
  if (printable(text) == text) return "'" + replace_all(text, "'", R"('\'')") + "'";
  std::string word = "$'";
  while (!text.empty()) {
    const auto character = take_character(text);
    const bool special =
        is_invisible(character) || character.code == '\'' || character.code == '\\';
    word += special ? byte_escapes(character.bytes) : std::string(character.bytes);
  }
  return word + "'";
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace judge
