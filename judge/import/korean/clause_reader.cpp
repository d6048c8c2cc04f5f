#include "import/korean/clause_reader.hpp"

#include <algorithm>
#include <span>

#include "import/korean/claims.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/comparisons.hpp"
#include "import/korean/conditions.hpp"
#include "import/korean/predicates.hpp"
#include "import/korean/prose.hpp"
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

/// Each way to cut the clause after a 은 or a 는: the words before it, and those after.
std::vector<std::pair<std::string_view, std::string_view>> topics_in(std::string_view clause) {
  constexpr std::size_t most_topics = 3;
  std::vector<std::pair<std::string_view, std::string_view>> topics;
  auto starts = word_starts(clause);
  starts.push_back(clause.size());
  for (const auto at : starts) {
    const auto noun = trim(clause.substr(0, at));
    for (const std::string_view mark : {"에는", "은", "는", ":"}) {
      if (!noun.ends_with(mark) || topics.size() == most_topics) continue;
      topics.emplace_back(trim(noun.substr(0, noun.size() - mark.size())), clause.substr(at));
      break;
    }
  }
  return topics;
}

/// The noun in `1 ≤ 흔적 개수 ≤ 3`.
std::string_view noun_between_signs(Phrase phrase) {
  if (!phrase.integer() || !phrase.accept("≤|<")) return {};
  const auto rest = phrase.rest();
  return trim(rest.substr(0, std::min({rest.find("≤"), rest.find('<'), rest.find('=')})));
}

}  // namespace

Subjects ClauseReader::named_in(std::string_view text) const {
  Subjects named;
  std::size_t end = 0;
  for (auto at : word_starts(text)) {
    if (at < end) continue;
    Phrase phrase(text.substr(at));
    phrase.accept("[");
    for (const auto& subject : read_subjects(phrase, facts_)) {
      if (subject.parameter != facts_.layout->answer()) named.push_back(subject);
    }
    end = text.size() - phrase.rest().size();
  }
  return named;
}

void ClauseReader::turn_to(Subjects subjects) {
  if (!subjects.empty()) facts_.focus_on(facts_.layout->owner_of(subjects[0].parameter));
  last_ = std::move(subjects);
}

bool ClauseReader::keep(Facts trial, Subjects subjects) {
  if (!trial.are_sound()) return false;
  facts_ = std::move(trial);
  turn_to(std::move(subjects));
  return true;
}

bool ClauseReader::read_as_condition(std::string_view text) {
  return text.size() <= longest_clause &&
         facts_.attempt([&](Facts& trial) { return read_condition(text, trial); });
}

Subjects ClauseReader::meaning_of(std::string_view words, std::string_view predicate) const {
  for (const auto at : word_starts(words)) {
    Phrase phrase(words.substr(at));
    const auto subjects = read_subjects(phrase, facts_);
    if (!subjects.empty())
      return phrase.at_end() && is_a_label(words.substr(0, at)) ? subjects : Subjects{};
  }
  return nouns_.subjects_called(words, predicate, last_);
}

Subjects ClauseReader::subject_of(std::string_view clause) const {
  for (const auto& [noun, predicate] : topics_in(clause)) {
    if (auto meant = meaning_of(noun, predicate); !meant.empty()) return meant;
  }
  return {};
}

bool ClauseReader::read_claim(std::string_view clause, std::string_view before) {
  if (clause.size() > longest_clause) return false;
  Phrase phrase(clause);
  phrase.accept(vocabulary::lead_in);
  Claim claim{phrase.rest(), before,  named_in(clause), subject_of(phrase.rest()),
              last_,         &nouns_, &legend_};
  if (claim.meant.empty() && !before.empty() && topics_in(claim.text).empty()) claim.meant = last_;
  for (const ClaimReader reader :
       {read_time_claim, read_time_unit_claim, read_format_claim, read_link_claim,
        read_distinct_claim, read_sorted_claim, read_source_claim, read_product_claim,
        read_occurrence_claim, read_corner_claim, read_diagonal_claim}) {
    if (!facts_.attempt([&](Facts& trial) { return reader(claim, trial); })) continue;
    if (!claim.meant.empty()) turn_to(claim.meant);
    return true;
  }
  return false;
}

bool ClauseReader::read_comparison_of_nouns(std::string_view clause, bool goes_on) {
  auto mark = std::string_view::npos;
  for (const auto* word : {"보다", " 이전", " 이내", " 이후"})
    mark = std::min(mark, clause.find(word));
  if (mark == std::string_view::npos || denies(clause)) return false;
  const auto ending = clause.substr(mark);
  const auto topics = topics_in(clause.substr(0, mark));
  const auto left =
      topics.empty() ? (goes_on ? last_ : Subjects{}) : meaning_of(topics[0].first, "");
  Phrase other(topics.empty() ? clause.substr(0, mark) : topics[0].second);
  other.accept("항상|반드시");
  auto noun = other.rest();
  // What is above the greatest item is above each.
  const auto extreme = noun.find(" 중 최");
  const auto right = meaning_of(noun.substr(0, extreme), "");
  const bool is_less = mentions(ending, "작|짧|이전|이내|전입|전이|빠르|빠릅|앞|적");
  const bool is_more = mentions(ending, "크|큽|길|깁|이후|늦|뒤|많");
  // Pages say "오늘 이전" of today too.
  const bool may_be_equal = mentions(ending, "같") || !ending.starts_with("보다");
  if (left.empty() || right.size() != 1 || is_less == is_more ||
      has_a_bound(replace_all(replace_all(ending, "1초 이상", ""), "이내", "")) ||
      (extreme < noun.size() && is_less == mentions(noun, "최댓값|최대")))
    return false;
  const FactTerm bound{right[0], may_be_equal ? 0 : (is_less ? -1 : 1)};
  return facts_.attempt([&](Facts& trial) {
    return std::ranges::all_of(left, [&](const Subject& each) {
      return trial.relate({each}, is_less ? Operator::at_most : Operator::at_least, bound);
    });
  });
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
  if (read_chain(phrase) || read_unequal_items(phrase) || read_as_condition(phrase.rest()))
    return true;
  const auto text = phrase.rest();
  for (const auto at : word_starts(text)) {
    const auto label = text.substr(0, at);
    Phrase rest(text.substr(at));
    auto subjects = read_subjects(rest, facts_);
    if (subjects.empty()) continue;
    // "리프 노드의 target" is only a part of target.
    if (!is_a_label(label) || ends_with_one_of(label, "의|에서|중")) break;
    if (rest.sees(vocabulary::topic) || rest.sees("[|를[|을[|모두|각각|의최소|의최대"))
      return read_named(std::move(subjects), rest) || read_comparison_of_nouns(text, goes_on);
    break;
  }
  if (read_implied(phrase, goes_on) || read_described(text) ||
      read_comparison_of_nouns(text, goes_on))
    return true;
  salvage_chain(text);
  return false;
}

bool ClauseReader::read_named(Subjects subjects, Phrase rest) {
  rest.accept(vocabulary::topic);
  turn_to(subjects);
  // Where the number of rows has its bounds, "road는 길이가 3인 배열" is said of each row.
  const auto first = subjects[0];
  const bool is_of_rows = subjects == Subjects{{first.parameter}} &&
                          facts_.type_of(first).depth == 2 && rest.sees("길이") &&
                          !has_a_bound(rest.rest()) && facts_.is_bounded({first.parameter, 0});
  return (is_of_rows && read_about({{first.parameter, 1}}, rest)) || read_chain(rest) ||
         read_about(std::move(subjects), rest);
}

bool ClauseReader::read_chain(Phrase phrase) {
  auto trial = facts_;
  const std::string noun(noun_between_signs(phrase));
  const auto meant = noun.empty() || !named_in(noun).empty()
                         ? Subjects{}
                         : nouns_.subjects_called(noun, "", last_);
  // A noun for several columns says the same of each.
  for (const auto& each : meant) {
    trial.aliases[noun] = each;
    if (auto again = phrase; read_comparisons(again, trial).empty()) return false;
  }
  auto subjects = read_comparisons(phrase, trial);
  if (meant.size() > 1) trial.aliases.erase(noun);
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
  const auto parameters = std::span(facts_.layout->signature.parameters).first(facts_.count());
  const auto has_length = [](const Parameter& each) { return each.type.levels() > 0; };
  const bool has_one = std::ranges::count_if(parameters, has_length) == 1;
  const bool is_plain = goes_on || has_one;
  if (has_one && !goes_on && (last_.empty() || facts_.type_of(last_[0]).levels() == 0))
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
  // A line may go on from the one above it: "[a, b] 형태입니다".
  if (phrase.sees("[|각행은[|각원소는[") && facts_.type_of(last_[0]).depth > 0) {
    phrase.accept("각행은|각원소는");
    return read_about({{facts_.layout->owner_of(last_[0].parameter)}}, phrase);
  }
  return is_plain && phrase.sees(vocabulary::repeated) &&
         read_about({{last_[0].parameter}}, phrase);
}

bool ClauseReader::read_described(std::string_view clause) {
  return std::ranges::any_of(topics_in(clause), [&](const auto& topic) {
    auto [noun, predicate] = topic;
    // "최대 도시 수는 9개" is "도시 수는 최대 9개".
    Phrase rest(noun);
    const auto said = (rest.sees("최대_") ? "최대 " : "") + std::string(predicate);
    rest.accept("최대_");
    if (!named_in(noun).empty()) return false;
    const auto meant = nouns_.subjects_called(rest.rest(), said, last_);
    if (!read_about(meant, Phrase(said))) return false;
    // A later line may say "바위의 개수" of what "바위는 9개 이하" counted.
    if (meant.size() == 1 && meant[0].is_length && !contains(noun, " ")) {
      for (const auto* count : {"의 개수", "의 수"})
        facts_.aliases[std::string(noun) + count] = meant[0];
    }
    return true;
  });
}

}  // namespace judge
