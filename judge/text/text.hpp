// Text that came from users: measuring it, and keeping it harmless where it is shown.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Path = std::filesystem::path;
using Words = std::vector<std::string>;

std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
/// A separator at the very end opens no further piece.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Split at each space.
Words words(std::string_view line);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, const Words& parts);
/// From the last `marker` to the end of its line; empty if there is none.
std::string_view rest_of_line_after(std::string_view text, std::string_view marker);
/// The line, counted from 1, that holds the byte at `offset`.
int line_at(std::string_view text, std::size_t offset);

/// The offset of the first byte that is not UTF-8 text. NUL counts, since it marks UTF-16.
std::optional<std::size_t> first_non_utf8(std::string_view text);
/// With U+FFFD for each byte that is not UTF-8.
std::string as_utf8(std::string_view text);
std::string encode_utf8(std::int32_t code_point);
std::vector<std::string> characters(std::string_view text);

/// One line in which controls, invisible characters and stray bytes are written as escapes.
std::string printable(std::string_view text);
/// As `printable`, but keeps the lines and expands tabs.
std::string printable_lines(std::string_view text);
/// Terminal columns; Hangul takes two.
std::size_t display_width(std::string_view text);
/// Cut to `width` columns, ending in an ellipsis if anything was lost.
std::string clip(std::string_view text, std::size_t width);
/// For a shell: one word that it reads back as `text`.
std::string shell_word(std::string_view text);

/// "352,715"
std::string with_commas(std::uint64_t number);

}  // namespace judge
