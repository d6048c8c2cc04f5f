#include "import/korean/clause_reader.hpp"

#include <algorithm>

#include "import/korean/clauses.hpp"
#include "import/korean/comparisons.hpp"
#include "import/korean/predicates.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/vocabulary.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// Whether the words before a name only describe it, as in "마을의 개수 N".
bool is_a_label(std::string_view text) {
  return !mentions(text, vocabulary::structural_cues) && !mentions(text, "않|없|제외") &&
         (!ends_with_one_of(text, "은|는|면|때|경우") ||
          ends_with_one_of(text, vocabulary::holding));
}

/// The noun in `1 ≤ 흔적 개수 ≤ 3`.
std::string_view noun_between_signs(Phrase phrase) {
  if (!phrase.integer() || !phrase.accept("≤|<")) return {};
  const auto rest = phrase.rest();
  return trim(rest.substr(0, std::min(rest.find("≤"), rest.find('<'))));
}

}  // namespace

bool ClauseReader::names_a_parameter(std::string_view text) const {
  return std::ranges::any_of(word_starts(text), [&](std::size_t at) {
    Phrase phrase(text.substr(at));
    return !read_subjects(phrase, facts_).empty();
  });
}

bool ClauseReader::keep(Facts trial, Subjects subjects) {
  if (!trial.are_sound()) return false;
  facts_ = std::move(trial);
  last_ = std::move(subjects);
  return true;
}

bool ClauseReader::read_about(Subjects subjects, Phrase predicate) {
  auto trial = facts_;
  return predicate.rest().size() <= longest_clause && read_predicate(predicate, subjects, trial) &&
         keep(std::move(trial), std::move(subjects));
}

bool ClauseReader::read(std::string_view clause, bool goes_on) {
  if (clause.size() > longest_clause) return false;
  Phrase phrase(clause);
  phrase.accept(vocabulary::lead_in);
  if (read_chain(phrase) || read_unequal_items(phrase)) return true;
  const auto text = phrase.rest();
  for (const auto at : word_starts(text)) {
    const auto label = text.substr(0, at);
    Phrase rest(text.substr(at));
    auto subjects = read_subjects(rest, facts_);
    if (subjects.empty()) continue;
    // "리프 노드의 target" is only a part of target.
    if (!is_a_label(label) || ends_with_one_of(label, "의|에서|중")) break;
    if (rest.sees(vocabulary::topic) || rest.sees("[|를[|을[|모두|각각|의최소|의최대"))
      return read_named(std::move(subjects), rest);
    break;
  }
  if (read_implied(phrase, goes_on) || read_described(text)) return true;
  salvage_chain(text);
  return false;
}

bool ClauseReader::read_named(Subjects subjects, Phrase rest) {
  rest.accept(vocabulary::topic);
  last_ = subjects;
  return read_chain(rest) || read_about(std::move(subjects), rest);
}

bool ClauseReader::read_chain(Phrase phrase) {
  auto trial = facts_;
  const auto noun = noun_between_signs(phrase);
  if (!noun.empty() && !names_a_parameter(noun)) {
    if (const auto meant = nouns_.subjects_called(noun, ""); meant.size() == 1)
      trial.aliases[std::string(noun)] = meant[0];
  }
  auto subjects = read_comparisons(phrase, trial);
  if (subjects.empty()) return false;
  const bool has_more = phrase.accept(",");
  if (!has_more) phrase.accept_all("입니다|이다|이며|이고|인|정수|자연수");
  return (has_more || phrase.at_end()) && keep(std::move(trial), std::move(subjects)) &&
         (!has_more || read(phrase.rest(), true));
}

bool ClauseReader::read_unequal_items(Phrase phrase) {
  phrase.accept("인덱스|정수|모든");
  phrase.accept("i,j에대해|i,j에대하여");
  if (!phrase.accept("i≠j이면|i≠j라면")) return false;
  const auto name = std::string(Phrase(phrase).name());
  if (!phrase.accept(fmt::format("{0}[i]≠{0}[j]", name)) ||
      !is_one_of(phrase.rest(), "입니다|이다"))
    return false;
  Phrase subject(name);
  return read_about(read_subjects(subject, facts_), Phrase("서로 다릅니다"));
}

void ClauseReader::salvage_chain(std::string_view clause) {
  std::vector<Range<std::size_t>> operands{{0, clause.size()}};
  for (std::size_t at = 0; at < clause.size(); ++at) {
    for (const std::string_view sign : {"≤", "<"}) {
      if (!clause.substr(at).starts_with(sign)) continue;
      operands.back().most = at;
      operands.push_back({at + sign.size(), clause.size()});
    }
  }
  for (std::size_t i = 1; operands.size() > 2 && i < operands.size(); ++i)
    read_chain(
        Phrase(clause.substr(operands[i - 1].least, operands[i].most - operands[i - 1].least)));
}

bool ClauseReader::read_implied(Phrase phrase, bool goes_on) {
  // On a line of its own, it is plain what is meant only if nothing else could be.
  const auto& parameters = facts_.signature->parameters;
  const auto has_length = [](const Parameter& each) { return each.type.levels() > 0; };
  const bool has_one = std::ranges::count_if(parameters, has_length) == 1;
  const bool is_plain = goes_on || has_one;
  if (has_one && !goes_on && (last_.empty() || !has_length(parameters[last_[0].parameter])))
    last_ = {{static_cast<std::size_t>(std::ranges::find_if(parameters, has_length) -
                                       parameters.begin())}};
  if (last_.empty()) return false;
  auto rest = phrase;
  const auto parts = read_parts_of(last_, rest, facts_);
  if (!parts.empty() && (is_plain || !parts[0].is_length) && rest.accept(vocabulary::topic) &&
      read_about(parts, rest))
    return true;
  if (rest = phrase; goes_on && rest.accept("범위는") && read_chain(rest)) return true;
  if (goes_on && read_about(last_, phrase)) return true;
  return is_plain && phrase.sees(vocabulary::repeated) &&
         read_about({{last_[0].parameter}}, phrase);
}

bool ClauseReader::read_described(std::string_view clause) {
  int tries_left = 3;
  return std::ranges::any_of(word_starts(clause), [&](std::size_t at) {
    auto noun = trim(clause.substr(0, at));
    const std::string_view mark = noun.ends_with(':') ? ":" : "은";
    if (!noun.ends_with(mark) && !noun.ends_with("는")) return false;
    noun = trim(noun.substr(0, noun.size() - mark.size()));
    return tries_left-- > 0 && !names_a_parameter(noun) &&
           read_about(nouns_.subjects_called(noun, clause.substr(at)), Phrase(clause.substr(at)));
  });
}

}  // namespace judge
