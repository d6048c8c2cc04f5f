#include "import/page/page.hpp"

#include <algorithm>

#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"
#include "import/page/html.hpp"

namespace judge {
namespace {

std::string without_markup(std::string_view line) {
  auto text = tidy(line);
  std::erase_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\t'; });
  for (const auto* mark : {"</sup>", "<code>", "</code>", "\u200B", "\uFEFF", "\uFFFD"})
    text = replace_all(text, mark, "");
  // A pasted line may name ` or * as a character, but markup comes in pairs.
  for (const std::string_view mark : {"`", "**"}) {
    const auto bare = replace_all(text, mark, "");
    if ((text.size() - bare.size()) / mark.size() % 2 == 0) text = bare;
  }
  for (const auto* bullet : {"- ", "* ", "+ ", "•", "◦", "▪", "·", "※", "ㆍ"}) {
    if (text.starts_with(bullet)) text.erase(0, std::string_view(bullet).size());
  }
  return tidy(replace_all(text, "<sup>", "^"));
}

/// "[제한 사항]" and "### 제한사항" alike.
std::string as_heading(std::string line) {
  std::erase_if(line, [](char byte) { return contains(" #[]:<>\t", {&byte, 1}); });
  return line;
}

/// Of "# [level 2] 제목 - 12345" or "코딩테스트 연습 - 제목 | 프로그래머스".
std::string title_in(std::string_view line) {
  Phrase phrase(line);
  while (phrase.accept("#")) {
  }
  phrase.accept("코딩테스트연습-");
  line = phrase.rest();
  if (const auto close = line.find("] "); line.starts_with('[') && close < line.size() &&
                                          line[1] > 0 && !line.starts_with("[PCC") &&
                                          (line[1] < '0' || line[1] > '9'))
    line.remove_prefix(close + 2);
  line = line.substr(0, line.rfind(" | "));
  const auto dash = line.rfind(" - ");
  if (dash < line.size() &&
      line.find_first_not_of("0123456789", dash + 3) == std::string_view::npos)
    line = line.substr(0, dash);
  return tidy(line);
}

/// The statement says so, or the record of a submission has a score for them.
bool tells_of_efficiency_tests(const std::string& line) {
  return mentions(line, "효율성테스트") ||
         (mentions(line, "효율성:") && !mentions(line, "효율성:0.0"));
}

/// Null for a section that does not matter; empty if the line is no heading.
std::optional<Words*> section_under(const std::string& line, Page& page) {
  const auto heading = as_heading(line);
  if (is_one_of(heading, vocabulary::constraints_headings)) return &page.constraints;
  if (is_one_of(heading, vocabulary::examples_headings)) return &page.examples;
  if (page.examples.empty() && is_one_of(heading, "입출력예1|입출력예제1")) return &page.examples;
  if (is_one_of(heading, vocabulary::description_headings)) return &page.description;
  if (is_one_of(heading, vocabulary::other_headings)) return nullptr;
  // A page may have a section for each parameter, such as "검색어 제한사항".
  if (ends_with_one_of(heading, "제한사항|제한조건") && characters(heading).size() < 16)
    return mentions(heading, "정확성|그룹|추가") ? nullptr : &page.constraints;
  return std::nullopt;
}

}  // namespace

Page read_page(std::string_view text) {
  Page page{.text = replace_all(replace_all(without_bom(text), "\r\n", "\n"), "\r", "\n")};
  HtmlText source;
  // A pasted page may have HTML in its examples.
  const bool is_html = contains_any(page.text, {"</p>", "</li>", "</h5>"}) ||
                       (trim(page.text).starts_with('<') && contains(page.text, "</html>"));
  if (is_html) source = read_html(page.text);
  for (const auto line : split(is_html ? std::string_view() : page.text, '\n'))
    source.lines.push_back(decode_entities(line));
  page.shows_powers = is_html || contains(page.text, "<sup>");
  page.editors = source.editors;

  Words lines;
  std::ranges::transform(source.lines, std::back_inserter(lines), without_markup);
  std::erase_if(lines, [](const std::string& line) {
    return line.find_first_not_of("-=_` ") == std::string::npos;
  });
  page.has_efficiency_tests = std::ranges::any_of(lines, tells_of_efficiency_tests);
  // What stands above this heading is the site's menu, or the README's record of a submission.
  auto start = std::ranges::find(lines, "문제설명", as_heading);
  if (start == lines.end()) start = lines.begin();
  const auto top = lines.empty() || lines[0].starts_with("# ") || start == lines.begin()
                       ? lines.begin()
                       : start - 1;
  if (top != lines.end() && !section_under(*top, page) && !top->ends_with('.') &&
      !contains(*top, "\t") && display_width(*top) <= 100)
    page.title = title_in(*top);
  if (!source.title.empty()) page.title = title_in(source.title);

  auto* section = &page.description;
  for (auto line = start; line != lines.end(); ++line) {
    // Copying the whole window also brings the editor, below its file's name.
    if (lowered(*line).starts_with("solution.") && !contains(*line, " ") &&
        !page.examples.empty()) {
      Words code(line + 1, lines.end());
      std::erase_if(code, [](const std::string& each) {
        return each.find_first_not_of("0123456789") == std::string::npos;
      });
      page.editors.push_back(join(code, "\n"));
      break;
    }
    if (const auto next = section_under(*line, page)) {
      section = *next;
    } else if (section != nullptr) {
      section->push_back(*line);
    }
  }
  return page;
}

}  // namespace judge
