#include "import/korean/clauses.hpp"

#include <algorithm>
#include <cctype>

#include "import/korean/phrase.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

std::string with_usual_signs(std::string_view line) {
  static const auto pairs = words(
      "<= ≤ ≦ ≤ ⩽ ≤ >= ≥ ≧ ≥ != ≠ == = ＜ < ＞ > – - − - — - × * “ \" ” \" ‘ ' ’ ' ∼ ~ ～ ~ \\[ [ "
      "\\] ] \\_ _ "
      "⁰ ^0 ¹ ^1 ² ^2 ³ ^3 ⁴ ^4 ⁵ ^5 ⁶ ^6 ⁷ ^7 ⁸ ^8 ⁹ ^9");
  std::string text;
  bool in_superscript = false;
  for (std::size_t at = 0; at < line.size();) {
    std::size_t pair = 0;
    while (pair < pairs.size() && !line.substr(at).starts_with(pairs[pair])) pair += 2;
    // In "<=" as a quoted word, the signs are characters.
    const bool found = pair < pairs.size() && !(pairs[pair].ends_with('=') && text.ends_with('"'));
    const auto sign = found ? std::string_view(pairs[pair + 1]) : line.substr(at, 1);
    const bool raised = found && sign.starts_with('^');
    text += raised && in_superscript ? sign.substr(1) : sign;
    in_superscript = raised;
    at += found ? pairs[pair].size() : 1;
  }
  return text;
}

/// Of the quotation or the brackets that begin the text; 1 for any other byte.
std::size_t unit_length(std::string_view text) {
  text = text.substr(0, longest_clause);
  if (text[0] == '"' || text[0] == '\'') {
    const auto close = text.find(text[0], 1);
    return close < (text[0] == '"' ? text.size() : std::min<std::size_t>(text.size(), 16))
               ? close + 1
               : 1;
  }
  if (text[0] != '(' && text[0] != '[') return 1;
  int open = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"' || text[at] == '\'') at += unit_length(text.substr(at)) - 1;
    if (text[at] == '(' || text[at] == '[') ++open;
    if ((text[at] == ')' || text[at] == ']') && --open == 0) return at + 1;
  }
  return 1;
}

/// Cuts wherever `ends` likes the text before and after, outside quotes and brackets.
template <class Ends>
Words cut_where(std::string_view text, Ends ends) {
  Words pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    at += unit_length(text.substr(at));
    if (at < text.size() && !ends(text.substr(start, at - start), text.substr(at))) continue;
    auto piece = trim(text.substr(start, at - start));
    while (piece.ends_with('.') || piece.ends_with(','))
      piece = trim(piece.substr(0, piece.size() - 1));
    if (piece.find_first_not_of("- ") != std::string_view::npos) pieces.emplace_back(piece);
    start = at;
  }
  return pieces;
}

bool ends_a_clause(std::string_view before, std::string_view after) {
  if (!after.starts_with(' ')) return false;
  const auto word = before.substr(before.rfind(' ') + 1);
  return ends_with_one_of(word, vocabulary::clause_endings) && !Phrase(after).sees("있") &&
         word != "제외하고";
}

/// What stays of a parenthesis in its sentence. `before` may lose the word that it explains.
std::string resolve_parenthesis(std::string_view inside, const Words& names, std::string& before,
                                Words& conditions) {
  Phrase phrase(inside);
  const auto drop_word = [&] {
    before.erase(
        trim(before).empty() ? 0 : before.find_last_of(" ,", before.find_last_not_of(' ')) + 1);
  };
  // In 마침표("."), the word only names the character.
  const bool follows_hangul = !before.empty() && static_cast<unsigned char>(before.back()) >= 0x80;
  if ((phrase.quoted() && phrase.at_end()) ||
      (follows_hangul && std::ranges::count(names, inside) > 0 &&
       !ends_with_one_of(before, vocabulary::length))) {
    drop_word();
    return std::string(inside);
  }
  if (Phrase(inside).sees("=")) return std::string(" ").append(inside) + ' ';
  const bool stands_alone = trim(before).empty() || ends_with_one_of(before, "≤|<|=|-|+");
  if (stands_alone && !mentions(inside, ",|≤|<")) return std::string(inside);
  if (!Phrase(inside).name().empty() && ends_with_one_of(inside, vocabulary::length) &&
      !mentions(before, "는|은|≤|<")) {
    before.clear();
    return std::string(inside);
  }
  if (mentions(inside, "≤|<|≥|>|≠") || has_a_cue(inside)) {
    conditions.emplace_back(inside);
    return "";
  }
  // A tuple such as (a, b), which may name a row's columns.
  const bool is_tuple = contains(inside, ",") &&
                        std::ranges::all_of(inside, [](unsigned char byte) { return byte < 0x80; });
  return is_tuple && !std::string_view(before).ends_with("배열")
             ? std::string("[").append(inside) + ']'
             : "";
}

}  // namespace

std::vector<std::size_t> word_starts(std::string_view text) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != ' ' && (at == 0 || text[at - 1] == ' ')) starts.push_back(at);
  }
  return starts;
}

Words sentences_of(std::string_view line) {
  return cut_where(with_usual_signs(line), [](std::string_view before, std::string_view after) {
    return before.ends_with("다.") || before.ends_with("요.") ||
           (before.ends_with(").") && after.starts_with(' '));
  });
}

Words clauses_of(std::string_view sentence, const Words& names) {
  std::string plain;
  Words conditions;
  while (!sentence.empty()) {
    const auto unit = sentence.substr(0, unit_length(sentence));
    sentence.remove_prefix(unit.size());
    const auto kept =
        unit.size() > 1 && unit[0] == '('
            ? resolve_parenthesis(trim(unit.substr(1, unit.size() - 2)), names, plain, conditions)
            : std::string(unit);
    plain += kept;
  }
  auto clauses = cut_where(plain, ends_a_clause);
  for (const auto& condition : conditions) {
    for (auto& clause : cut_where(condition, ends_a_clause)) clauses.push_back(std::move(clause));
  }
  return clauses;
}

std::string with_powers_restored(std::string_view line) {
  constexpr Choices flattened =
      "103|104|105|106|107|108|109|1010|1011|1012|1013|1014|1015|1016|1017|1018|230|231|232|253";
  std::string text;
  for (std::size_t at = 0; at < line.size();) {
    const auto end =
        std::max(std::min(line.find_first_not_of("0123456789,", at), line.size()), at + 1);
    auto number = line.substr(at, end - at);
    if (number.size() > 1 && number.ends_with(',')) number.remove_suffix(1);
    const auto base = number.starts_with("10") ? 2 : 1;
    if (is_one_of(number, flattened) && !text.ends_with('^')) {
      text.append(number.substr(0, base)).append("^").append(number.substr(base));
    } else {
      text += number;
    }
    at += number.size();
  }
  return text;
}

}  // namespace judge
