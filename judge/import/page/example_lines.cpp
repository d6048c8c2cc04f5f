#include "import/page/example_lines.hpp"

#include <algorithm>
#include <numeric>

#include "import/korean/clauses.hpp"
#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"
#include "syntax/literal.hpp"
#include "syntax/tokens.hpp"

namespace judge {
namespace {

using Rows = std::vector<Words>;

/// Split at the commas outside brackets and quotes.
Words values_in(const std::string& text) {
  const Tokens tokens(text, {.line_comment = "\n", .has_block_comments = false});
  Words values;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= tokens.size(); at = tokens.closer_of(at) + 1) {
    if (at < tokens.size() && tokens[at] != ",") continue;
    values.emplace_back(trim(text.substr(start, tokens.offset(at) - start)));
    start = tokens.end_offset(at);
  }
  return values;
}

/// The value that begins with `start`. It may stand on the next line, and a list may go on over
/// several; `at` moves to the last of them.
std::string value_from(std::string_view start, const Words& lines, std::size_t& at) {
  std::string value(start);
  if (value.empty() && at + 1 < lines.size()) value = lines[++at];
  const auto openings = [](std::string_view text) {
    return std::ranges::count(text, '[') - std::ranges::count(text, ']');
  };
  for (auto open = openings(value); open > 0 && at + 1 < lines.size(); open += openings(lines[at]))
    value += lines[++at];
  return value;
}

Rows inputs_and_outputs(const Words& lines) {
  Rows rows;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Phrase phrase(lines[i]);
    if (phrase.accept("입력:")) {
      rows.push_back(values_in(value_from(phrase.rest(), lines, i)));
    } else if (!rows.empty() && phrase.accept("출력:")) {
      rows.back().push_back(value_from(phrase.rest(), lines, i));
    }
  }
  return rows;
}

/// Passes a number, a string, a list or a truth value, and returns its text.
std::optional<std::string> read_value(Phrase& phrase) {
  const auto text = phrase.rest();
  auto ahead = phrase;
  if (text.starts_with('[')) {
    std::size_t end = 0;
    for (int open = 0; end < text.size() && (end == 0 || open > 0); ++end)
      open += (text[end] == '[' ? 1 : 0) - (text[end] == ']' ? 1 : 0);
    ahead.skip(end);
  } else if (!ahead.quoted()) {
    ahead.skip(std::min(text.find_first_not_of("-.0123456789truefalsTF"), text.size()));
  }
  std::string value(trim(text.substr(0, text.size() - ahead.rest().size())));
  if (const auto read = parse_literal(lowered(value)); !read || read->as<Foreign>())
    return std::nullopt;
  phrase = ahead;
  return value;
}

/// The 3 of "3을 리턴 하면 된다".
std::optional<std::string> read_returned(Phrase phrase) {
  auto value = read_value(phrase);
  return phrase.accept("을|를") && phrase.sees("리턴|반환|return") ? value : std::nullopt;
}

std::optional<std::string> last_returned(std::string_view line) {
  std::optional<std::string> last;
  for (const auto at : word_starts(line.substr(0, longest_clause))) {
    if (auto value = read_returned(Phrase(line.substr(at)))) last = std::move(value);
  }
  return last;
}

/// "word : blind", with the answer under its own name or in a sentence. The first row is a header.
Rows named_values(const Words& lines) {
  Rows rows(1);
  Words answers;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Phrase phrase(lines[i]);
    const std::string name(phrase.name());
    const bool is_named = !name.empty() && !phrase.sees("://") && phrase.accept(":");
    auto& header = rows.front();
    if (is_named && is_one_of(lowered(name), vocabulary::answer_headers) && !answers.empty()) {
      answers.back() = value_from(phrase.rest(), lines, i);
    } else if (is_named && (rows.size() == 1 || name == header[0])) {
      if (header.empty()) header.push_back(name);
      rows.push_back({value_from(phrase.rest(), lines, i)});
      answers.emplace_back();
    } else if (is_named) {
      if (rows.size() == 2 && answers.back().empty()) header.push_back(name);
      if (rows.back().size() < header.size() && header[rows.back().size()] == name)
        rows.back().push_back(value_from(phrase.rest(), lines, i));
    } else if (!answers.empty()) {
      answers.back() = last_returned(lines[i]).value_or(answers.back());
    }
  }
  if (answers.empty() || std::ranges::count(answers, "") > 0) return {};
  for (std::size_t i = 0; i < answers.size(); ++i) rows[i + 1].push_back(answers[i]);
  rows.front().emplace_back("result");
  return rows;
}

/// "s가 "12"이면 12를 반환하고, "-3"이면 -3을 반환합니다"
Rows cases_in_sentences(const Words& lines) {
  Rows rows;
  for (const std::string_view line : lines) {
    for (const auto at : word_starts(line.substr(0, longest_clause))) {
      Phrase phrase(line.substr(at));
      const auto input = read_value(phrase);
      if (!input || !phrase.accept("이면|라면|이라면|면|일때|인경우")) continue;
      phrase.accept(",");
      if (const auto answer = read_returned(phrase)) rows.push_back({*input, *answer});
    }
  }
  return rows;
}

}  // namespace

ExampleTable examples_in_lines(const Words& lines, const Words& names) {
  auto rows = inputs_and_outputs(lines);
  auto named = rows.empty() ? named_values(lines) : Rows{};
  if (rows.empty() && named.empty() && names.size() == 1) rows = cases_in_sentences(lines);
  if (named.empty()) {
    if (rows.empty() || rows.front().size() < 2) return {};
    named = {names};
    named[0].resize(rows.front().size() - 1);
    named[0].emplace_back("result");
    named.insert(named.end(), rows.begin(), rows.end());
  }
  ExampleTable table{named, std::vector<std::size_t>(named[0].size())};
  std::iota(table.columns.begin(), table.columns.end(), 0);
  return table;
}

}  // namespace judge
