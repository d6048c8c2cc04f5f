#include "import/korean/clauses.hpp"

#include <algorithm>
#include <cctype>

#include "import/korean/phrase.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/vocabulary.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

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
         word != "제외하고" && !Phrase(after).sees("할때|하면|합니다|가정");
}

/// "차례대로 a, b, c라고" names columns as "[a, b, c]" does.
std::string with_bracketed_names(std::string text, const Words& names) {
  for (const auto at : word_starts(text)) {
    Phrase phrase(std::string_view(text).substr(at));
    if (!phrase.accept("차례대로|순서대로")) continue;
    Words columns;
    do {
      columns.emplace_back(phrase.name());
    } while (phrase.accept(","));
    const auto is_unfit = [&](const auto& name) {
      return name.empty() || std::ranges::count(names, name) > 0;
    };
    if (columns.size() > 1 && std::ranges::none_of(columns, is_unfit))
      return fmt::format("{}[{}]{}", text.substr(0, at), join(columns, ", "), phrase.rest());
  }
  return text;
}

/// As in `(n - 1) * n`, `min(a, b)` and "(a의 길이) 미만".
bool is_arithmetic(std::string_view inside, std::string_view before, std::string_view after) {
  if (mentions(inside, "≤|<|=|≠")) return false;
  const bool is_ascii = std::ranges::all_of(inside, [](unsigned char byte) { return byte < 0x80; });
  const bool is_apart = before.empty() || before.ends_with(' ');
  return ends_with_one_of(before, "min|max|*|/") || before.ends_with(" x ") ||
         (is_apart && !contains(inside, ",") &&
          (Phrase(after).sees("*|/|x_|이상|이하|미만|초과") ||
           (is_ascii && inside.find_first_of("+*/") != std::string_view::npos)));
}

/// What stays of a parenthesis in its sentence. `before` may lose the word that it explains.
std::string resolve_parenthesis(std::string_view inside, const Words& names, std::string& before,
                                std::string_view after, Words& conditions) {
  if (is_arithmetic(inside, before, after)) return fmt::format("({})", inside);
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
  // A tuple such as (a, b), which may name a row's columns or a place.
  const bool is_tuple =
      contains(inside, ",") && !mentions(inside, "≤|<|≥|>|≠") &&
      (std::ranges::all_of(inside, [](unsigned char byte) { return byte < 0x80; }) ||
       (before.ends_with(' ') && !has_a_bound(inside) && !ends_with_one_of(inside, "다|다.")));
  if (is_tuple && !std::string_view(before).ends_with("배열")) return fmt::format("[{}]", inside);
  if (has_a_cue(inside) && !is_tuple && !is_an_example(inside) &&
      !ends_with_one_of(inside, "등|base")) {
    conditions.emplace_back(inside);
  }
  return "";
}

}  // namespace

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
  return replace_all(text, "] [", "][");
}

Words stems_of(std::string_view text) {
  Words stems;
  for (const auto& word : words(text)) {
    std::string_view stem = word;
    for (const auto* group : {",", "에서|에는|으로|은|는|이|가|을|를|의|에|와|과|로", "들"}) {
      for (const auto particle : split(group, '|')) {
        // The 이 of 길이 and 높이 is no particle.
        if (stem.size() <= particle.size() || !stem.ends_with(particle) ||
            is_one_of(stem, "길이|높이|깊이|넓이|차이|나이|도로|경로|통로|결과|가로|세로|미로"))
          continue;
        stem.remove_suffix(particle.size());
        break;
      }
    }
    if (!stem.empty()) stems.emplace_back(stem);
  }
  return stems;
}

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
    const auto kept = unit.size() > 1 && unit[0] == '('
                          ? resolve_parenthesis(trim(unit.substr(1, unit.size() - 2)), names, plain,
                                                sentence, conditions)
                          : std::string(unit);
    plain += kept;
  }
  auto clauses = cut_where(with_bracketed_names(plain, names), ends_a_clause);
  // The 만 of "but" is not the 만 of "only".
  for (auto& clause : clauses) {
    if (clause.ends_with("지만")) clause = clause.substr(0, clause.rfind("지만")) + "고";
  }
  for (const auto& condition : conditions) {
    for (auto& clause : cut_where(condition, ends_a_clause)) clauses.push_back(std::move(clause));
  }
  return clauses;
}

Words statements_of(std::string_view clause) {
  return cut_where(clause, [](std::string_view before, std::string_view after) {
    if (!before.ends_with(',') || !after.starts_with(' ') || !mentions(before, "은_|는_"))
      return false;
    const auto next = words(after.substr(0, 80));
    const auto is_a_topic = [](const std::string& word) { return ends_with_one_of(word, "은|는"); };
    return std::any_of(next.begin(), next.begin() + std::min<std::size_t>(next.size(), 3),
                       is_a_topic);
  });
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
