#include "import/page/html.hpp"

#include <gumbo.h>

#include <algorithm>

#include <functional>
#include <memory>
#include <span>

#include "import/korean/phrase.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::ptrdiff_t most_page_tags = 20'000;
constexpr std::ptrdiff_t most_open_tags = 2'000;
constexpr std::ptrdiff_t most_open_styles = 40;
constexpr int deepest_element = 200;

void with_parsed(std::string_view html, const std::function<void(const GumboNode&)>& use) {
  auto options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&options](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  use(*parsed->root);
}

void for_each_child(const GumboNode& node, const std::function<void(const GumboNode&)>& visit) {
  const auto& children = node.v.element.children;
  for (const void* child : std::span(children.data, children.length))
    visit(*static_cast<const GumboNode*>(child));
}

bool is_text(const GumboNode& node) {
  return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE;
}

bool has_tag(const GumboNode& node, std::initializer_list<GumboTag> tags) {
  return node.type == GUMBO_NODE_ELEMENT && std::ranges::count(tags, node.v.element.tag) > 0;
}

std::string text_within(const GumboNode& node, int depth = 0) {
  if (is_text(node)) return node.v.text.text;
  std::string text = has_tag(node, {GUMBO_TAG_SUP})  ? "^"
                     : has_tag(node, {GUMBO_TAG_BR}) ? " "
                                                     : "";
  if (node.type == GUMBO_NODE_ELEMENT && depth < deepest_element)
    for_each_child(node, [&](const GumboNode& child) { text += text_within(child, depth + 1); });
  return text;
}

Words cells_of_row(const GumboNode& row) {
  Words cells;
  for_each_child(row, [&](const GumboNode& child) {
    if (has_tag(child, {GUMBO_TAG_TD, GUMBO_TAG_TH})) cells.push_back(tidy(text_within(child)));
  });
  return cells;
}

void collect_rows(const GumboNode& node, std::vector<Words>& rows, int depth) {
  if (has_tag(node, {GUMBO_TAG_TR})) return rows.push_back(cells_of_row(node));
  if (node.type == GUMBO_NODE_ELEMENT && depth < deepest_element)
    for_each_child(node, [&](const GumboNode& child) { collect_rows(child, rows, depth + 1); });
}

void collect_lines(const GumboNode& node, HtmlText& found, std::string& text, int depth) {
  if (is_text(node)) {
    const bool keeps_lines = has_tag(*node.parent, {GUMBO_TAG_BODY, GUMBO_TAG_PRE});
    text += replace_all(replace_all(node.v.text.text, "\t", " "), "\n", keeps_lines ? "\n" : " ");
  }
  if (node.type != GUMBO_NODE_ELEMENT || has_tag(node, {GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE})) return;
  if (depth > deepest_element)
    fail("its elements are nested more than {most} deep", deepest_element);
  if (has_tag(node, {GUMBO_TAG_TEXTAREA})) return found.editors.push_back(text_within(node));
  if (has_tag(node, {GUMBO_TAG_TITLE})) {
    if (found.title.empty()) found.title = tidy(text_within(node));
    return;
  }
  if (has_tag(node, {GUMBO_TAG_TR})) {
    text.append("\n").append(replace_all(join(cells_of_row(node), "\t"), "\n", " ")).append("\n");
    return;
  }
  const bool is_block =
      has_tag(node, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_LI, GUMBO_TAG_UL, GUMBO_TAG_OL,
                     GUMBO_TAG_BR, GUMBO_TAG_HR, GUMBO_TAG_PRE, GUMBO_TAG_H1, GUMBO_TAG_H2,
                     GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6});
  if (is_block) text += '\n';
  if (has_tag(node, {GUMBO_TAG_SUP})) text += '^';
  for_each_child(node,
                 [&](const GumboNode& child) { collect_lines(child, found, text, depth + 1); });
  if (is_block) text += '\n';
}

/// The parser's time grows with the square of the elements that are open. It also copies every
/// unclosed <b> and its kin into each later paragraph.
void require_few_tags(std::string_view html) {
  constexpr Choices styles = "a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u";
  std::ptrdiff_t tags = 0;
  std::ptrdiff_t open = 0;
  std::ptrdiff_t open_styles = 0;
  for (auto at = html.find('<'); at < html.size(); at = html.find('<', at + 1)) {
    Phrase tag(html.substr(at + 1, 8));
    const auto change = tag.accept("/") ? -1 : 1;
    const auto name = lowered(std::string(tag.name()));
    if (name.empty() || html[at + 1] == ' ') continue;
    tags += change > 0 ? 1 : 0;
    auto& count = is_one_of(name, styles) ? open_styles : open;
    count = std::max<std::ptrdiff_t>(count + change, 0);
    if (tags > most_page_tags || open > most_open_tags || open_styles > most_open_styles)
      fail("it has more than {most} tags, or too many unclosed ones; paste the page's text instead",
           with_commas(most_page_tags));
  }
}

}  // namespace

std::string tidy(std::string_view text) {
  return std::string(trim(replace_all(text, "\u00A0", " ")));
}

HtmlText read_html(std::string_view html) {
  require_few_tags(html);
  HtmlText found;
  std::string text;
  with_parsed(html, [&](const GumboNode& root) { collect_lines(root, found, text, 0); });
  for (const auto line : split(text, '\n')) found.lines.emplace_back(line);
  return found;
}

std::vector<Words> read_html_table(std::string_view html) {
  std::vector<Words> rows;
  with_parsed(html, [&](const GumboNode& root) { collect_rows(root, rows, 0); });
  return rows;
}

std::string decode_entities(std::string_view text) {
  std::string decoded(text);
  if (contains(text, "&") && contains(text, ";"))
    with_parsed(replace_all(text, "<", "&lt;"),
                [&](const GumboNode& root) { decoded = text_within(root); });
  return decoded;
}

}  // namespace judge
