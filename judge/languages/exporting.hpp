// A solution as one file that runs by itself. Each language's export.cpp joins the user's text to a
// harness, which follows it so that the user's lines keep their numbers.
//
// A harness carries the cases as text, a line each, with these fields between tabs: the name, the
// arguments, the bounds, and the lines of the report. The bounds are a list of the lowest and the
// highest answer that pass, of the only one, or of none if no answer is known. Unless the answer is
// right, the harness prints the report and then the answer.
#pragma once

#include <functional>

#include "languages/language.hpp"

namespace judge {

struct ExportJob {
  const Language* language = nullptr;
  Path file;
  std::string text;
  Signature signature;
  Words cases;  ///< Their lines.
  bool any_order = false;
  Path tool;  ///< The installed compiler; empty if there is none.
  Words defines;
  /// The text of another of the user's files; empty if it cannot be read.
  std::function<std::optional<std::string>(const Path&)> read_source;
};

struct ExportedProgram {
  std::string text;
  std::string command;  ///< Builds and runs it in a shell, with its path at {0}.
};

ExportedProgram export_program(const ExportJob& job);

/// How a language writes strings. Literals are ASCII, so no compiler's encoding can change them.
struct LiteralStyle {
  std::string_view special;  ///< Takes a backslash, as the quote and the backslash itself do.
  std::string (*escape)(char32_t code_point);
  /// Its compiler refuses even a comment that is not in the system's encoding.
  bool needs_ascii_comments = false;
};

/// `\uXXXX`, or two of them.
std::string utf16_escape(char32_t code_point);
/// UTF-8 `text` with what is not ASCII escaped.
std::string in_ascii(std::string_view text, std::string (*escape)(char32_t));
/// `text` as it stands between a literal's quotes.
std::string escaped(std::string_view text, const LiteralStyle& style);
/// The embedded file `name`, in which "@CASES@" becomes literals that add up to the cases' lines,
/// "@ORDER@" becomes "any" or "fixed", and `own_mark` becomes `own_text`. See also
/// harness_words.hpp.
std::string harness_for(const ExportJob& job, std::string_view name, const LiteralStyle& style,
                        std::string_view own_mark = "", std::string_view own_text = "");

/// Gives the text for a token's place, or nothing to keep the token.
using TokenRewrite = std::function<std::optional<std::string>(const Tokens&, std::size_t at)>;
std::string with_tokens_rewritten(std::string_view text, const Syntax& syntax,
                                  const TokenRewrite& rewrite);

}  // namespace judge
