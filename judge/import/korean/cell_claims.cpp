#include <algorithm>
#include <set>

#include "import/korean/claims.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

constexpr Choices at_least_once =
    "하나이상|한개이상|1개이상|한번이상|1번이상|적어도하나|적어도한개|적어도한번|적어도1개|"
    "최소하나|"
    "최소한개|최소1개|최소한번|한칸이상";
constexpr Choices just_once =
    "하나만|한개만|1개만|하나씩|한개씩|1개씩|한번씩|한번만|정확히하나|정확히한|단하나";

std::string without_spaces(std::string_view text) { return replace_all(text, " ", ""); }

/// The symbols that the clause quotes, or whose meaning it has. In "시작 칸과 도착 칸", a meaning
/// that is only a part of another does not count.
std::set<std::string> symbols_in(std::string_view clause, const Legend& legend) {
  std::set<std::string> symbols;
  for (const auto at : word_starts(clause)) {
    Phrase phrase(clause.substr(at));
    if (const auto quoted = phrase.quoted()) symbols.insert(*quoted);
    const auto number = phrase.integer();
    if (number && phrase.sees("이_|가_|은_|는_|을_|를_|과_|와_|,"))
      symbols.insert(std::to_string(*number));
  }
  if (!symbols.empty()) return symbols;
  auto text = without_spaces(clause);
  std::vector<std::pair<std::string, std::string>> entries;
  for (const auto& [symbol, meaning] : legend) {
    auto core = without_spaces(meaning);
    for (const auto* holder : {"이있는칸", "가있는칸", "이있는곳", "가있는곳"})
      core = core.substr(0, core.find(holder));
    if (!core.empty()) entries.emplace_back(core, symbol);
  }
  std::ranges::sort(entries, std::greater{}, [](const auto& entry) { return entry.first.size(); });
  for (const auto& [meaning, symbol] : entries) {
    if (!contains(text, meaning)) continue;
    symbols.insert(symbol);
    text = replace_all(text, meaning, "|");
  }
  return symbols;
}

/// The parameter that the clause is about, or else the only one with cells.
std::optional<Subject> holder_of_cells(const Claim& claim, const Facts& facts) {
  for (const auto* subjects : {&claim.named, &claim.meant}) {
    if (!subjects->empty())
      return subjects->size() == 1 ? std::optional(subjects->front()) : std::nullopt;
  }
  Subjects holders;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    if (facts.type_of({i}).levels() > 0) holders.push_back({i});
  }
  if (holders.size() == 1) return holders[0];
  return claim.topic.empty() ? std::nullopt : std::optional(Subject{claim.topic[0].parameter});
}

/// Each symbol occurs once, or at least once.
bool count_symbols(const Subject& holder, const std::set<std::string>& symbols, bool is_exact,
                   Facts& facts) {
  const auto type = facts.type_of(holder);
  auto& draft = facts.drafts[holder.parameter];
  const bool is_grid = type.levels() == 2 && (holder.depth == 0 || type.depth == 2 || is_exact) &&
                       std::ranges::all_of(symbols, [](const auto& it) { return it.size() == 1; });
  for (const auto& symbol : symbols) {
    const bool is_text = type.scalar == Scalar::string;
    if (is_text ? symbol.find_first_of("'\\") < symbol.size() : !Phrase(symbol).integer())
      return false;
    if (is_grid) {
      draft.counts.set(symbol, is_exact ? "1" : fmt::format("[1, {}]", greatest_length));
    } else {
      const auto count =
          applied("count", {{holder}, applied(is_text ? "'" + symbol + "'" : symbol, {})});
      draft.conditions.push_back(applied(is_exact ? "==" : ">=", {count, {std::nullopt, 1}}));
    }
  }
  return true;
}

}  // namespace

bool read_occurrence_claim(const Claim& claim, Facts& facts) {
  auto symbols = symbols_in(claim.text, *claim.legend);
  // A cell holds one symbol, so two symbols are in two places.
  if (symbols.size() > 1 && claim.says("다른곳|다른칸|다른위치") && !has_a_bound(claim.text))
    return true;
  if (symbols.empty()) symbols = symbols_in(claim.before, *claim.legend);
  const bool is_exact = claim.says(just_once) && !claim.says("적어도|최소|이상");
  if ((!is_exact && !claim.says(at_least_once)) || denies(claim.text) ||
      is_a_permission(claim.text) ||
      claim.says("최대|이하|각행|각열|마다|인접|연속|또는|혹은|사이"))
    return false;
  auto holder = holder_of_cells(claim, facts);

  if (!holder || holder->is_length || holder->column || symbols.empty()) return false;
  const auto type = facts.type_of(*holder);
  // Strings of different lengths are no grid, and each has the symbol.
  if (auto grid = facts; type == Type{Scalar::string, 1} &&
                         !(grid.make_rectangular(holder->parameter) && grid.are_sound())) {
    if (symbols.begin()->size() == 1) holder->depth = 1;
    if (is_exact && holder->depth == 1) return false;
  }
  return count_symbols(*holder, symbols, is_exact, facts);
}

bool read_corner_claim(const Claim& claim, Facts& facts) {
  if (denies(claim.text) || has_a_bound(claim.text)) return false;
  // Where the corners are restricts nothing. That they are open is assumed from the examples.
  if (claim.says("좌표|위치") && !makes_a_promise(claim.text) && !claim.says("항상|반드시") &&
      (claim.says(vocabulary::first_corner) || claim.says(vocabulary::last_corner)))
    return true;
  if (!claim.says("출발|시작") || !claim.says("도착") || claim.named.size() != 1 ||
      !mentions(facts.layout->text, vocabulary::first_corner))
    return false;
  const auto grid = claim.named[0].parameter;
  const auto starts = word_starts(claim.text);
  const auto cell = Phrase(claim.text.substr(starts.back())).integer();
  if (!cell || facts.type_of({grid}).depth != 2) return false;
  facts.drafts[grid].has_given_corners = true;
  return std::ranges::all_of(facts.layout->examples, [&](const List& example) {
    const auto cells = scalars_of(example[grid]);
    return !cells.empty() && to_text(cells.front()) == std::to_string(*cell) &&
           to_text(cells.back()) == std::to_string(*cell);
  });
}

bool read_diagonal_claim(const Claim& claim, Facts& facts) {
  const auto mark = claim.text.find("[i][i]");
  if (mark == std::string_view::npos) return false;
  Phrase phrase(claim.text.substr(mark));
  phrase.accept_all("[i][i]|는|은|항상|=|의값|모두");
  const auto cell = phrase.integer();
  phrase.accept("입니다|이다");
  std::vector<std::size_t> grids;
  for (std::size_t i = 0; i < facts.count(); ++i) {
    if (facts.type_of({i}).depth == 2) grids.push_back(i);
  }
  if (!cell || !phrase.at_end() || grids.size() != 1) return false;
  facts.drafts[grids[0]].conditions.push_back(applied(
      "==", {applied(facts.layout->name_of(grids[0]) + "[i][i]", {}), {std::nullopt, *cell}}));
  return true;
}

}  // namespace judge
