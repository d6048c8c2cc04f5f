#include "import/korean/legend.hpp"

#include <algorithm>

#include "import/korean/clauses.hpp"
#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

/// Something in quotes, a digit, a capital or a sign.
std::optional<std::string> read_symbol(Phrase& phrase) {
  if (auto quoted = phrase.quoted()) return quoted;
  auto ahead = phrase;
  const auto number = ahead.integer();
  auto text = number ? std::to_string(*number) : std::string(ahead.name());
  if (number ? std::abs(*number) <= 9 : text.size() == 1 && text != lowered(text)) {
    phrase = ahead;
    return text;
  }
  if (!phrase.sees(".|#|*|@|+|-|_")) return std::nullopt;
  std::string sign(phrase.rest().substr(0, 1));
  phrase.skip(1);
  return sign;
}

bool is_a_bare_list(std::string_view line) {
  Phrase phrase(line);
  while (phrase.quoted()) phrase.accept(",");
  return phrase.at_end();
}

}  // namespace

std::optional<std::pair<std::string, std::string>> legend_entry(std::string_view line) {
  if (line.starts_with('|')) line.remove_prefix(1);
  const auto mark = line.find_first_of(":|\t", 1);
  if (mark == std::string_view::npos) return std::nullopt;
  Phrase phrase(line.substr(0, mark));
  const auto symbol = read_symbol(phrase);
  const auto meaning = replace_all(line.substr(mark + 1), "|", "");
  if (!symbol || !phrase.at_end() || mentions(meaning, vocabulary::bounding)) return std::nullopt;
  return std::pair(*symbol, std::string(trim(meaning)));
}

Legend legend_in(const Words& lines) {
  Legend legend;
  for (const std::string_view line : lines) {
    if (const auto entry = legend_entry(line)) legend.insert(*entry);
    for (const auto at : word_starts(line.substr(0, longest_clause))) {
      Phrase phrase(line.substr(at));
      const auto symbol = read_symbol(phrase);
      if (!symbol || !phrase.accept("은_|는_|이면_|라면_|이라면_")) continue;
      auto meaning = phrase.rest();
      for (const auto* end : {"을 ", "를 ", "을,", "를,", ",", "입니다", "이고", "이며"})
        meaning = meaning.substr(0, meaning.find(end));
      legend.emplace(*symbol, meaning);
    }
  }
  // "빈칸은 '.', 파일이 있는 칸은 '#'" has them the other way round.
  for (const std::string_view line : lines) {
    std::size_t start = 0;
    for (const auto at : word_starts(line.substr(0, longest_clause))) {
      Phrase phrase(line.substr(at));
      const auto before = trim(line.substr(start, at - std::min(at, start)));
      const auto symbol = at > start ? read_symbol(phrase) : std::nullopt;
      if (!symbol || !ends_with_one_of(before, "은|는") || !phrase.sees(",|로|으로|의값")) continue;
      legend.emplace(*symbol, before.substr(0, before.size() - std::string_view("은").size()));
      start = line.size() - phrase.rest().size();
    }
  }
  return legend;
}

std::string with_following_symbols(const Words& lines, std::size_t index) {
  const auto& line = lines[index];
  const auto start = line.find("다음");
  if (start == std::string::npos) return line;
  Words symbols;
  for (auto next = index + 1; next < lines.size(); ++next) {
    const auto entry = legend_entry(lines[next]);
    if (!entry && symbols.empty() && is_a_bare_list(lines[next])) symbols = {lines[next]};
    if (!entry) break;
    symbols.push_back('"' + entry->first + '"');
  }
  Phrase rest(std::string_view(line).substr(start));
  rest.accept_all("다음|의|과같은");
  if (auto counted = rest; (counted.integer() || counted.accept("두|세|네|다섯|여섯")) &&
                           counted.accept("개의|가지|가지의|종류의|개"))
    rest = counted;
  if (symbols.empty()) return line;
  return line.substr(0, start) + join(symbols, ", ") + ' ' + std::string(rest.rest());
}

}  // namespace judge
