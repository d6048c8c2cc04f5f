// Laying text out for a terminal. Whatever came from a user passes through `printable` here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/verdict.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace judge::report {

enum class Tone : std::uint8_t { plain, good, bad, warning, faint, strong };

Tone tone_of(Verdict verdict);
/// "✓"
const char* mark_of(Verdict verdict);
/// "WA (wrong answer)"
Message verdict_name(Verdict verdict);
/// For a column: INCOMPLETE is "AC?".
std::string short_code_of(Verdict verdict);

struct Cell {
  Message text;
  Tone tone = Tone::plain;
};

struct Screen {
  bool colour = false;
  std::size_t width = 80;
  bool korean = false;

  [[nodiscard]] const std::string& text_of(const Message& message) const {
    return korean ? message.korean() : message.english();
  }
  [[nodiscard]] std::string paint(const Message& text, Tone tone) const;
  /// Broken at spaces into lines that fit.
  [[nodiscard]] std::string paragraph(const Message& text, std::size_t indent = 0,
                                      Tone tone = Tone::plain) const;
  /// Its first line as a paragraph. Any others, such as a command, stay whole.
  [[nodiscard]] std::string note(const Message& text) const;
  /// A paragraph, and below it a command, which stays on one line so that it can be copied.
  [[nodiscard]] std::string offer(const Message& text, std::string_view command) const;
  /// The first and last of the text's lines, `most` in all, each cut to fit.
  [[nodiscard]] std::string excerpt(const Message& text, std::size_t most,
                                    std::string_view prefix) const;
  /// Aligned columns. `alignment` has an l or r for each; further ones go right. An L or E also
  /// lets the column lose its end or its start, so that the table fits.
  [[nodiscard]] std::string table(const std::vector<std::vector<Cell>>& rows,
                                  std::string_view alignment, std::size_t indent = 0,
                                  std::size_t gap = 2) const;
};

/// The cells of a table's first row.
std::vector<Cell> headings(const Messages& titles);
/// In each language, as `clip` does it.
Message clipped(const Message& message, std::size_t width);
/// Those that are not empty, with a space between them.
Message sentences(Messages all);

/// "0.02 ms", "1.50 s"
std::string format_time(double milliseconds);
/// "3.4 MB"
std::string format_memory(double megabytes);
/// "0.8 s", "4 min 10 s"
Message format_duration(double seconds);

}  // namespace judge::report
