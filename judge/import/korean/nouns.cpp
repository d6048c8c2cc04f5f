#include "import/korean/nouns.hpp"

#include <algorithm>

#include "import/korean/clauses.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

template <class Fits>
Subjects parameters_that(const Facts& facts, Fits fits) {
  Subjects found;
  for (std::size_t i = 0; i < facts.constraints.size(); ++i) {
    if (fits(facts.type_of({i}), i)) found.push_back({i});
  }
  return found;
}

Subjects only(Subjects found) { return found.size() == 1 ? std::move(found) : Subjects{}; }

Subjects innermost(Subjects subjects, const Facts& facts) {
  for (auto& each : subjects) each.depth = facts.type_of(each).depth;
  return subjects;
}

/// Whether a number in it has a counter, as in "3명".
bool counts_things(std::string_view predicate) {
  return std::ranges::any_of(word_starts(predicate), [&](std::size_t at) {
    Phrase phrase(predicate.substr(at));
    return phrase.integer() && phrase.sees(vocabulary::counters);
  });
}

}  // namespace

void Nouns::allow_elimination(Facts facts) {
  facts_ = std::move(facts);
  eliminates_ = true;
}

Subjects Nouns::introduced_as(std::string_view noun) const {
  constexpr int most_mentions = 100;
  int mentions_seen = 0;
  Subjects found;
  for (const std::string_view sentence : story_) {
    for (auto at = sentence.find(noun); at < sentence.size(); at = sentence.find(noun, at + 1)) {
      if (++mentions_seen > most_mentions) return {};
      Phrase after(sentence.substr(at + noun.size()));
      after.accept("이|가|을|를|수|의수");
      after.accept("순서대로|차례대로");
      const bool is_held = after.accept(vocabulary::holding);
      const auto named = read_subjects(after, facts_);
      if (named.empty() || named[0] != Subject{named[0].parameter}) continue;
      if ((is_held || facts_.type_of(named[0]).depth == 0) &&
          std::ranges::count(found, named[0]) == 0)
        found.push_back(named[0]);
    }
  }
  return innermost(found, facts_);
}

bool Nouns::is_bounded(const Quantity& quantity) const {
  return std::ranges::any_of(
      facts_.constraints[quantity.parameter].relations, [&](const Relation& relation) {
        return relation.left.level == quantity.level &&
               (relation.op == Operator::at_most || relation.op == Operator::equal);
      });
}

Subjects Nouns::left_open(std::string_view noun, std::string_view predicate) const {
  if (mentions(predicate, "알파벳|소문자|대문자")) {
    const auto lacks_letters = [&](Type type, std::size_t i) {
      return type.scalar == Scalar::string && facts_.constraints[i].alphabet.empty() &&
             facts_.constraints[i].choices.empty();
    };
    return innermost(parameters_that(facts_, lacks_letters), facts_);
  }
  const bool is_a_count = counts_things(predicate) || ends_with_one_of(noun, "의개수|의수");
  auto open = only(parameters_that(facts_, [&](Type type, std::size_t i) {
    if (is_a_count && type.depth > 0) return !is_bounded({i, 0});
    return type.is_integer() && !is_bounded({i});
  }));
  if (!is_a_count) return innermost(open, facts_);
  for (auto& each : open) each.is_length = facts_.type_of(each).depth > 0;
  return open;
}

Subjects Nouns::called_by_type(std::string_view noun, std::string_view predicate) const {
  auto strings = innermost(
      parameters_that(facts_, [](Type type, std::size_t) { return type.scalar == Scalar::string; }),
      facts_);
  if (is_one_of(noun, "문자열")) return strings;
  for (auto& each : strings) each.is_length = true;
  if (is_one_of(noun, "문자열의길이|문자열길이")) return strings;
  // "각 단어의 길이", where one vector has all the strings and only their length is open.
  if (eliminates_ && noun.ends_with("의 길이") && strings.size() == 1 && strings[0].depth == 1 &&
      is_bounded({strings[0].parameter, 0}) && !is_bounded({strings[0].parameter, 1}))
    return strings;
  auto integers = parameters_that(
      facts_, [](Type type, std::size_t) { return type.is_integer() && type.depth == 0; });
  if (is_one_of(noun, "두수|두정수|두자연수") && integers.size() == 2) return integers;
  auto grid =
      only(parameters_that(facts_, [](Type type, std::size_t) { return type.levels() > 1; }));
  if (grid.empty() || mentions(predicate, "직사각형|정사각형")) return grid;
  Phrase side(noun);
  if (!side.accept("행의|열의") || !side.accept("개수|수|길이|크기")) return {};
  side.name();
  return side.at_end() ? Subjects{{grid[0].parameter, noun.starts_with("열") ? 1 : 0, true}}
                       : Subjects{};
}

Subjects Nouns::subjects_called(std::string_view noun, std::string_view predicate) const {
  Phrase phrase(noun);
  phrase.accept_all("모든_|각_|주어지는|주어진");
  const auto core = phrase.rest();
  if (core.empty() || mentions(core, vocabulary::derived) ||
      mentions(core, vocabulary::structural_cues))
    return {};
  if (auto found = called_by_type(core, predicate); !found.empty() || core.starts_with("문자열"))
    return found;
  for (const auto words : {core, core.substr(core.rfind(' ') + 1)}) {
    auto found = is_one_of(words, "수|값|개수|길이|크기|번호") ? Subjects{} : introduced_as(words);
    if (found.size() != 1) continue;
    // "바위는 3개 이상" counts the items that "바위가 담긴 배열" holds.
    if (found[0].depth > 0 && counts_things(predicate) && facts_.type_of(found[0]).is_number())
      found[0] = {found[0].parameter, 0, true};
    return found;
  }
  return eliminates_ ? left_open(core, predicate) : Subjects{};
}

}  // namespace judge
