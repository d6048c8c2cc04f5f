#include "import/korean/prose.hpp"

#include <algorithm>
#include <cctype>

#include "import/korean/phrase.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

/// Whether one of the verbs ends the clause, in any of its forms.
bool ends_in(std::string_view clause, Choices verbs) {
  clause = trim(clause);
  for (const auto ending : split(vocabulary::verb_endings, '|')) {
    if (clause.ends_with(ending) &&
        ends_with_one_of(clause.substr(0, clause.size() - ending.size()), verbs))
      return true;
  }
  return false;
}

/// A number that is not part of a name, or of an ordinal such as "i + 1번째".
bool has_a_number(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool in_word = at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
    Phrase phrase(text.substr(at));
    if (!in_word && text[at] != ' ' && phrase.integer() && !phrase.sees("번|차원|행|열|-base|]") &&
        !ends_with_one_of(text.substr(0, at), "i+|j+"))
      return true;
  }
  return false;
}

/// "X[i] is the price of the i-th", "Weights are integers".
bool is_a_definition(std::string_view clause) {
  if (const auto sign = clause.find("] = "); sign < clause.size())
    return !has_a_cue(clause.substr(sign + 4)) && mentions(clause.substr(sign + 4), "의") &&
           std::ranges::none_of(clause.substr(sign + 4),
                                [](unsigned char byte) { return std::isalpha(byte) != 0; }) &&
           ends_with_one_of(clause, vocabulary::measures);
  if (has_a_cue(clause)) return false;
  for (const std::string_view copula : {"입니다", "이다", "이며", "이고"}) {
    if (!clause.ends_with(copula)) continue;
    const auto noun = clause.substr(0, clause.size() - copula.size());
    return ends_with_one_of(noun, vocabulary::measures) ||
           ends_with_one_of(noun, "은정수|는정수|모두정수") ||
           Phrase(clause).sees(vocabulary::answer_words);
  }
  return mentions(clause, "단위는");
}

}  // namespace

bool has_a_cue(std::string_view text) {
  return mentions(text, vocabulary::structural_cues) || mentions(text, vocabulary::weak_cues) ||
         has_a_number(text);
}

bool makes_a_promise(std::string_view text) {
  return mentions(text, vocabulary::promises) && !ends_in(text, "수도있") &&
         !mentions(text, "만주어지지않");
}

bool is_an_example(std::string_view sentence) {
  return Phrase(sentence).sees("예를들어|예를들면|예)|예:|ex)|전체배점") &&
         !makes_a_promise(sentence);
}

bool is_an_instruction(std::string_view sentence) {
  if (makes_a_promise(sentence)) return false;
  if (ends_with_one_of(sentence, vocabulary::returning)) return true;
  // "X must be …" restricts the input, unless it is about the answer or what to do.
  const bool is_a_must = ends_with_one_of(sentence, "야합니다|야한다|야하며");
  const bool is_a_task =
      mentions(sentence, "해야") && !mentions(sentence, vocabulary::states_that_must_hold);
  return ends_with_one_of(sentence, vocabulary::instructions) &&
         (!is_a_must || mentions(sentence, vocabulary::answer_words) || is_a_task);
}

bool is_one_meaning(std::string_view sentence) {
  return ends_in(sentence, "다는의미입|다는뜻입|음을의미합|음을나타냅|함을의미합") &&
         !makes_a_promise(sentence) && !mentions(sentence, "형식|형태|꼴|며|이고|(");
}

bool only_explains(std::string_view clause) {
  if (makes_a_promise(clause)) return false;
  if (is_an_instruction(clause) || ends_in(clause, vocabulary::rule_verbs)) return true;
  if (ends_in(clause, vocabulary::permissions)) return !mentions(clause, "만_|최대|까지|이하");
  if (is_one_meaning(clause) || mentions(clause, "오버플로")) return true;
  if (ends_in(clause, vocabulary::meanings)) return !mentions(clause, vocabulary::structural_cues);
  // A legend has numbers, but "holds 3 words" is no legend.
  if (ends_in(clause, vocabulary::holds))
    return !mentions(clause, vocabulary::structural_cues) && !has_a_number(clause);
  if (ends_in(clause, vocabulary::action_verbs)) return !mentions(clause, "항상|반드시|모든");
  // "If it is 1, the level rises" tells what happens; "the levels rise" would restrict.
  if (mentions(clause, "경우|이면|라면|다면") && ends_in(clause, vocabulary::outcome_verbs))
    return true;
  return is_a_definition(clause);
}

bool frees_the_order(std::string_view sentence) {
  return mentions(sentence, vocabulary::any_order) &&
         mentions(sentence, vocabulary::answer_words) && !mentions(sentence, "정렬");
}

}  // namespace judge
