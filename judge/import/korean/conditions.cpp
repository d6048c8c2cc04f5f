#include "import/korean/conditions.hpp"

#include <algorithm>

#include "import/facts/inputs_text.hpp"
#include "import/korean/comparisons.hpp"
#include "import/korean/predicates.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/terms.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

std::vector<FactTerm> read_tuple(Phrase& phrase, const Facts& facts) {
  std::vector<FactTerm> terms;
  if (!phrase.accept("[")) return {};
  do {
    const auto term = read_term(phrase, facts);
    if (!term) return {};
    terms.push_back(*term);
  } while (phrase.accept(","));
  return phrase.accept("]") ? terms : std::vector<FactTerm>{};
}

/// "[a, b] = [c, d]", with that sign between the tuples.
std::vector<FactTerm> read_equal_tuples(std::string_view text, Choices sign, const Facts& facts) {
  Phrase phrase(text);
  const auto left = read_tuple(phrase, facts);
  const auto right = phrase.accept(sign) ? read_tuple(phrase, facts) : std::vector<FactTerm>{};
  phrase.accept("인|입니다|이다");
  std::vector<FactTerm> equations;
  for (std::size_t i = 0; left.size() == right.size() && phrase.at_end() && i < left.size(); ++i)
    equations.push_back(comparison(left[i], Operator::equal, right[i]));
  return equations;
}

bool read_simple_statement(std::string_view text, Facts& facts) {
  auto trial = facts;
  Phrase chain(text);
  if (!read_comparisons(chain, trial).empty() && (chain.accept("인"), chain.at_end())) {
    facts = trial;
    return true;
  }
  Phrase phrase(text);
  const auto subjects = read_subjects(phrase, facts);
  return phrase.accept(vocabulary::topic) && read_predicate(phrase, subjects, facts);
}

bool read_statements(std::string_view text, Facts& facts) {
  const auto joined = replace_all(replace_all(text, "이면서", "\n"), "이고", "\n");
  return std::ranges::all_of(split(joined, '\n'), [&](std::string_view piece) {
    return read_simple_statement(piece.starts_with(',') ? piece.substr(1) : piece, facts);
  });
}

/// The comparisons that the text makes, all of which hold together. None if it says anything else.
std::vector<FactTerm> comparisons_in(std::string_view text, const Facts& facts) {
  if (auto equations = read_equal_tuples(text, "=", facts); !equations.empty()) return equations;
  Facts said(*facts.layout);
  said.aliases = facts.aliases;
  for (std::size_t i = 0; i < facts.count(); ++i)
    said.drafts[i].rectangular = facts.drafts[i].rectangular;
  if (!read_statements(text, said)) return {};
  std::vector<FactTerm> found;
  for (const auto& draft : said.drafts) {
    if (!draft.keys.empty() || !draft.alphabet.empty() || !draft.choices.empty()) return {};
    for (const auto& relation : draft.relations) {
      // "All items are 0" is not "an item is 0", which is what a position in `inputs` would say.
      if (!said.is_single(relation.left) && !relation.left.column && mentions(text, "모두|모든"))
        return {};
      found.push_back(term_of(relation, said));
    }
    found.insert(found.end(), draft.conditions.begin(), draft.conditions.end());
  }
  return found;
}

bool rule_out(std::vector<FactTerm> comparisons, Facts& facts) {
  std::optional<std::size_t> last;
  for (const auto& each : comparisons) {
    for (const auto& side : each.operands) {
      if (side.subject) last = std::max(last.value_or(0), side.subject->parameter);
    }
  }
  if (!last) return false;
  const auto all =
      comparisons.size() == 1 ? comparisons[0] : applied("and", std::move(comparisons));
  facts.drafts[*last].conditions.push_back(applied("not", {all}));
  return true;
}

}  // namespace

bool read_condition(std::string_view clause, Facts& facts) {
  if (auto equations = read_equal_tuples(clause, "≠", facts); !equations.empty())
    return rule_out(std::move(equations), facts);
  for (const std::string_view noun : {" 경우", " 입력"}) {
    const auto at = clause.find(noun);
    if (at == std::string_view::npos) continue;
    Phrase ending(clause.substr(at + noun.size()));
    const bool is_demanded = ending.accept("만");
    ending.accept_all("는|은|이|가|입력으로");
    if (!ending.accept(is_demanded ? "주어집|주어진|들어옵|존재합" : vocabulary::absent)) continue;
    ending.accept(vocabulary::verb_endings);
    if (!ending.at_end()) continue;
    const auto text = clause.substr(0, at);
    return is_demanded ? read_statements(text, facts)
                       : rule_out(comparisons_in(text, facts), facts);
  }
  return false;
}

}  // namespace judge
