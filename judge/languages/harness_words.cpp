#include "languages/harness_words.hpp"

#include <utility>
#include <vector>

#include "text/format.hpp"

namespace judge {
namespace {

using Marks = std::vector<std::pair<std::string, Message>>;

/// Each must end in ASCII, or a compiler that reads it as CP949 may swallow the line's end.
Marks comments() {
  return {
      {"@ABOUT@", say("Runs the solution above on the cases below: on all, or on the one that its "
                      "argument names.")},
      {"@RESTARTS@", say("With several, it starts itself once for each, since the site gives each "
                         "test a new process.")},
      {"@RELOADS@",
       say("Each gets the classes loaded anew, since the site gives each test a new process.")},
      {"@FIELDS@", say("A line for each case: its name, the arguments, the bounds of the answer, "
                       "and its report.")},
  };
}

/// C's formats are not numbered, and some harnesses print a case's name before "@RIGHT|@". So a
/// translation must keep the order of the arguments, and begin with a name that comes first.
Marks printed_lines() {
  return {
      {"@RIGHT|", say("{case}: right", "<1>")},
      {"@TALLY|", say("{passed} of {total} passed.", "<1>", "<2>")},
      {"@NO_SUCH_CASE|", say("No case here is named {name}.", "<1>")},
      {"@CRASHED@", say("FAILED, it crashed")},
      {"@EXITED@", say("FAILED, it exited before returning")},
      {"@CRASHED_OR_EXITED@", say("FAILED, it crashed or exited before returning")},
      {"@NOT_AN_ANSWER@", say("not an answer")},
      {"@UNKNOWN_LENGTH@", say("a list of unknown length")},
      {"@NO_METHOD@", say("no method named solution fits this problem")},
  };
}

/// A harness's comments take whole lines, or follow two spaces.
std::string without_own_comments(std::string_view harness, const Syntax& syntax) {
  const std::string opener(syntax.line_comment);
  std::string kept;
  bool in_block = false;
  for (const auto line : split(harness, '\n')) {
    const auto text = trim(line);
    if (in_block || text.starts_with("/*")) {
      in_block = !text.ends_with("*/");
    } else if (text.starts_with(opener + " @")) {
      kept.append(line) += '\n';
    } else if (!text.starts_with(opener)) {
      kept.append(line.substr(0, line.find("  " + opener + " "))) += '\n';
    }
  }
  return kept;
}

/// Fills in each mark that begins with `opening`.
void fill_marks(std::string& harness, std::string_view opening, const std::string& pattern) {
  for (auto at = harness.find(opening); at != std::string::npos; at = harness.find(opening, at)) {
    const auto mark = harness.substr(at, harness.find('@', at + 1) - at) + '|';
    const auto parts = split(mark, '|');
    auto text = pattern;
    for (std::size_t i = 1; i < parts.size(); ++i)
      text = replace_all(text, fmt::format("<{}>", i), parts[i]);
    harness.replace(at, mark.size(), text);
  }
}

}  // namespace

std::string with_words(std::string_view harness, const Syntax& syntax, const LiteralStyle& style) {
  auto text = without_own_comments(harness, syntax);
  for (const auto& [mark, comment] : comments())
    text =
        replace_all(text, mark, style.needs_ascii_comments ? comment.english() : comment.shown());
  for (const auto& [mark, line] : printed_lines())
    fill_marks(text, mark, escaped(line.shown(), style));
  return text;
}

}  // namespace judge
