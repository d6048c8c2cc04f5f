#include "import/korean/nouns.hpp"

#include <algorithm>

#include "import/korean/clauses.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

template <class Fits>
Subjects parameters_that(const Facts& facts, Fits fits) {
  Subjects found;
  for (std::size_t i = 0; i < facts.count(); ++i) {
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

Words descriptions_in(const Words& sentences, const Layout& layout) {
  Words descriptions(layout.names.size());
  for (const std::string_view sentence : sentences) {
    const bool introduces = mentions(sentence, "주어|매개변수|입력");
    std::size_t start = 0;
    for (const auto at : word_starts(sentence.substr(0, 2 * longest_clause))) {
      const auto word = sentence.substr(at, sentence.find(' ', at) - at);
      const auto found = std::ranges::find_if(
          layout.names, [&](const std::string& name) { return has_name(word, name); });
      if (found == layout.names.end()) continue;
      auto& description = descriptions[found - layout.names.begin()];
      const auto end = at + word.find(*found);
      // "N개의 마을" counts with a name, and does not introduce it.
      if (Phrase(sentence.substr(end + found->size())).sees("개|번|명")) continue;
      if (at == 0) description.append(sentence).append(" ");
      if (at > 0 && introduces) description.append(sentence.substr(start, end - start)).append(" ");
      start = at + word.size();
      if (ends_with_one_of(sentence.substr(0, start), "이|가") &&
          Phrase(sentence.substr(start)).sees("주어|매개변수|입력"))
        break;
    }
  }
  return descriptions;
}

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
      if (named[0].parameter >= facts_.count()) continue;
      if ((is_held || (facts_.type_of(named[0]).depth == 0 &&
                       !facts_.layout->has_own_line(named[0].parameter))) &&
          std::ranges::count(found, named[0]) == 0)
        found.push_back(named[0]);
    }
  }
  return innermost(found, facts_);
}

Subjects Nouns::labelled(std::string_view noun, const Subjects& topic) const {
  const auto& layout = *facts_.layout;
  const auto stems = stems_of(noun);
  Subjects found;
  if (stems.empty() || (stems.size() == 1 && is_one_of(stems[0], "수|값|개수|길이|크기|정보")))
    return {};
  std::ptrdiff_t best_score = 1;
  const auto consider = [&](const std::string& label, const Subject& subject) {
    const auto own = stems_of(label);
    // "언어" is "개발언어", "노드 번호" is "부모 노드 번호", and "요청 시간" is "요청 시점".
    const auto is_shared = [&](const std::string& stem) {
      return std::ranges::any_of(own,
                                 [&](const std::string& word) { return word.ends_with(stem); });
    };
    const auto shared = std::ranges::count_if(stems, is_shared);
    const bool has_head = !own.empty() && own.back().ends_with(stems.back());
    if (shared < std::min<std::ptrdiff_t>(has_head ? std::ssize(own) : 2,
                                          std::min<std::ptrdiff_t>(std::ssize(stems), 2)) ||
        (!has_head && (shared < 2 || !ends_with_one_of(stems.back(), "시간|시각|시점"))))
      return;
    if (shared > best_score) found.clear();
    if (shared >= best_score) found.push_back(subject);
    best_score = std::max(best_score, shared);
  };
  for (const auto& [label, subject] : facts_.aliases) {
    if (subject.column) consider(label, subject);
  }
  for (const auto& [index, part] : layout.parts) consider(part.label, facts_.innermost(index));
  const auto is_off_topic = [&](const Subject& each) {
    return topic.empty() || layout.owner_of(each.parameter) != layout.owner_of(topic[0].parameter);
  };
  if (!std::ranges::all_of(found, is_off_topic)) std::erase_if(found, is_off_topic);
  return found;
}

Subjects Nouns::best_described(const Words& stems, bool wants_letters,
                               const Subjects& topic) const {
  Subjects best;
  std::ptrdiff_t best_score = 1;
  for (std::size_t i = 0; i < facts_.count() && !stems.empty(); ++i) {
    const auto own = stems_of(facts_.layout->descriptions[i]);
    const auto is_shared = [&](const std::string& stem) {
      return std::ranges::any_of(own, [&](const std::string& word) {
        // "응모한" and "응모자" share their first two syllables.
        return word == stem || (stem.size() >= 6 && contains(word, stem)) ||
               (stem.size() > 6 && stem != stems.back() && word.starts_with(stem.substr(0, 6)));
      });
    };
    // The last word says what the thing is. Those before it only tell two such things apart.
    if (!is_shared(stems.back()) || (wants_letters && facts_.type_of({i}).scalar != Scalar::string))
      continue;
    if (facts_.type_of({i}).levels() == 0 && facts_.layout->has_own_line(i)) continue;
    const bool is_topic =
        !wants_letters && !topic.empty() && facts_.layout->owner_of(topic[0].parameter) == i;
    const auto score = (2 * std::ranges::count_if(stems, is_shared)) + (is_topic ? 1 : 0);
    if (score > best_score) best.clear();
    if (score >= best_score) best.push_back({i});
    best_score = std::max(best_score, score);
  }
  return best;
}

Subjects Nouns::described_as(std::string_view noun, std::string_view predicate,
                             const Subjects& topic) const {
  auto stems = stems_of(noun);
  const auto measure =
      !stems.empty() && is_one_of(stems.back(), "개수|갯수|수|길이|크기|높이") ? stems.back() : "";
  const bool wants_letters = mentions(predicate, "알파벳|소문자|대문자|영문|글자");
  if (stems.size() > 1 && !measure.empty()) stems.pop_back();
  auto best = best_described(stems, wants_letters, topic);
  if (wants_letters && measure.empty()) return innermost(best, facts_);
  if (best.size() != 1) return {};
  const auto parameter = best[0].parameter;
  const auto type = facts_.type_of(best[0]);
  if (type.levels() == 0) return measure == "높이" || measure == "길이" ? Subjects{} : best;
  if (is_one_of(measure, "개수|갯수|수") || (measure.empty() && counts_things(predicate)))
    return {{parameter, 0, true}};
  if (measure.empty()) return innermost(best, facts_);
  if (type.scalar == Scalar::string && measure == "길이") return {{parameter, type.depth, true}};
  const bool is_of_rows = type.levels() > 1 && measure != "길이" &&
                          !contains(facts_.layout->descriptions[parameter], measure);
  return is_of_rows ? Subjects{{parameter, 0, true}} : Subjects{};
}

Subjects Nouns::counted_by(std::string_view letter) const {
  const auto name = std::string(letter);
  if (!eliminates_ || name.size() != 1 ||
      !contains_any(facts_.layout->text, {' ' + name + "개", ' ' + name + "명", ' ' + name + "장",
                                          '\n' + name + "개", '\n' + name + "명"}))
    return {};
  auto open = only(parameters_that(facts_, [&](Type type, std::size_t i) {
    return type.depth > 0 && !facts_.is_bounded({i, 0});
  }));
  for (auto& each : open) each.is_length = true;
  return open;
}

Subjects Nouns::left_open(std::string_view noun, std::string_view predicate) const {
  if (mentions(predicate, "알파벳|소문자|대문자")) {
    const auto lacks_letters = [&](Type type, std::size_t i) {
      return type.scalar == Scalar::string && facts_.drafts[i].alphabet.empty() &&
             facts_.drafts[i].choices.empty();
    };
    return innermost(parameters_that(facts_, lacks_letters), facts_);
  }
  const bool is_a_count = counts_things(predicate) || ends_with_one_of(noun, "의개수|의수");
  auto open = only(parameters_that(facts_, [&](Type type, std::size_t i) {
    if (is_a_count && type.depth > 0) return !facts_.is_bounded({i, 0});
    return type.is_integer() && !facts_.is_bounded({i});
  }));
  if (!is_a_count) return innermost(open, facts_);
  for (auto& each : open) each.is_length = facts_.type_of(each).depth > 0;
  return open;
}

Subjects Nouns::called_by_type(std::string_view noun, std::string_view predicate,
                               const Subjects& topic) const {
  auto strings = innermost(
      parameters_that(facts_, [](Type type, std::size_t) { return type.scalar == Scalar::string; }),
      facts_);
  if (is_one_of(noun, "문자열")) return strings;
  for (auto& each : strings) each.is_length = true;
  if (is_one_of(noun, "문자열의길이|문자열길이")) return strings;
  // "각 단어의 길이", where one vector has all the strings and only their length is open.
  if (eliminates_ && noun.ends_with("의 길이") && strings.size() == 1 && strings[0].depth == 1 &&
      facts_.is_bounded({strings[0].parameter, 0}) && !facts_.is_bounded({strings[0].parameter, 1}))
    return strings;
  auto integers = parameters_that(
      facts_, [](Type type, std::size_t) { return type.is_integer() && type.depth == 0; });
  if (is_one_of(noun, "두수|두정수|두자연수") && integers.size() == 2) return integers;
  auto vectors = parameters_that(facts_, [](Type type, std::size_t) { return type.depth > 0; });
  if (vectors.size() > 1 && !Phrase(noun).sees("두_") && !topic.empty())
    std::erase_if(vectors,
                  [&](const Subject& each) { return each.parameter != topic[0].parameter; });
  if (Phrase rest(noun); rest.accept("배열|리스트|두배열|두리스트") &&
                         vectors.size() == (noun.starts_with("두") ? 2U : 1U)) {
    const auto parts = rest.at_end() ? vectors : read_parts_of(vectors, rest, facts_);
    if (rest.at_end()) return parts;
  }
  return called_as_grid(noun, predicate, topic);
}

Subjects Nouns::called_as_grid(std::string_view noun, std::string_view predicate,
                               const Subjects& topic) const {
  auto grid =
      only(parameters_that(facts_, [](Type type, std::size_t) { return type.levels() > 1; }));
  const bool is_of_shape = mentions(predicate, "직사각형|정사각");
  if (grid.empty() && is_of_shape && !topic.empty()) return {{topic[0].parameter}};
  if (grid.empty() || is_of_shape) return grid;
  if (is_one_of(noun, "첫번째컬럼|첫번째열")) return {{grid[0].parameter, 2, false, 0}};
  Phrase side(noun);
  if (!side.accept("행의|열의") || !side.accept("개수|수|길이|크기")) return {};
  side.name();
  return side.at_end() ? Subjects{{grid[0].parameter, noun.starts_with("열") ? 1 : 0, true}}
                       : Subjects{};
}

Subjects Nouns::subjects_called(std::string_view noun, std::string_view predicate,
                                const Subjects& topic) const {
  Phrase phrase(noun);
  phrase.accept_all("모든_|각_|주어지는|주어진|입력으로");
  // "각 작업에 대해 요청 시간"
  for (const std::string_view each : {"에 대해 ", "에 대해, ", "에 대하여 ", "마다 "}) {
    if (const auto at = phrase.rest().find(each); at < phrase.rest().size())
      phrase.skip(at + each.size());
  }
  const auto core = phrase.rest();
  // A Latin letter is the page's own name for something, and is never guessed from its likeness.
  const bool is_latin = std::ranges::all_of(core, [](unsigned char byte) { return byte < 0x80; });
  if (is_latin) return counted_by(core);
  if (mentions(core, vocabulary::structural_cues)) return {};
  if (auto found = labelled(core, topic); !found.empty()) return found;
  if (mentions(core, vocabulary::derived)) return {};
  if (auto found = called_by_type(core, predicate, topic);
      !found.empty() || core.starts_with("문자열"))
    return found;
  if (mentions(core, "첫|마지막|처음|번째|가장|짝수|홀수")) return {};
  for (const auto words : {core, core.substr(core.rfind(' ') + 1)}) {
    auto found = is_one_of(words, "수|값|개수|길이|크기|번호") ? Subjects{} : introduced_as(words);
    if (found.size() != 1) continue;
    // "바위는 3개 이상" counts the items that "바위가 담긴 배열" holds.
    if (found[0].depth > 0 && counts_things(predicate) && facts_.type_of(found[0]).is_number())
      found[0] = {found[0].parameter, 0, true};
    return found;
  }
  if (!eliminates_) return {};
  // What a line has bounded by its name is not bounded again by a noun that is merely like it.
  auto found = described_as(core, predicate, topic);
  const auto quantity = found.size() == 1 ? facts_.quantity_of(found[0]) : std::nullopt;
  const bool gives_a_number =
      predicate.empty() || (has_a_bound(predicate) && !mentions(predicate, "알파벳|소문자|대문자"));
  if (quantity && gives_a_number && facts_.is_bounded(*quantity)) found.clear();
  return found.empty() ? left_open(core, predicate) : found;
}

}  // namespace judge
