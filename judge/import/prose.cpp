#include "import/prose.hpp"

#include <cctype>

#include "import/phrase.hpp"
#include "import/vocabulary.hpp"

namespace judge {
namespace {

/// Whether one of the verbs ends the clause, in any of its forms.
bool ends_in(std::string_view clause, Choices verbs) {
  clause = trim(clause);
  for (const auto ending : split(vocabulary::polite_endings, '|')) {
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
    if (!in_word && text[at] != ' ' && phrase.integer() && !phrase.sees("번|차원|행|열|-base|]"))
      return true;
  }
  return false;
}

}  // namespace

bool has_a_cue(std::string_view text) {
  return mentions(text, vocabulary::cues) || has_a_number(text);
}

bool makes_a_promise(std::string_view text) { return mentions(text, vocabulary::promises); }

bool is_an_instruction(std::string_view sentence) {
  if (makes_a_promise(sentence)) return false;
  if (Phrase(sentence).sees("예를들어|예를들면|예)|예:|ex)|전체배점")) return true;
  if (ends_with_one_of(sentence, vocabulary::returning)) return true;
  // "X must be …" restricts the input, unless it is about the answer or what to do.
  const bool is_a_must = ends_with_one_of(sentence, "야합니다|야한다|야하며");
  return ends_with_one_of(sentence, vocabulary::instructions) &&
         (!is_a_must || mentions(sentence, vocabulary::answer_words) ||
          mentions(sentence, "처리해야|판단해야|계산해야|구해야"));
}

bool only_explains(std::string_view clause) {
  if (makes_a_promise(clause)) return false;
  if (is_an_instruction(clause) || ends_in(clause, vocabulary::rule_verbs)) return true;
  if (ends_in(clause, vocabulary::permissions)) return !mentions(clause, "만_|최대|까지|이하");
  if (Phrase(clause).sees("returntype|return타입|리턴타입")) return true;
  // A legend has numbers: "0 stands for a wall".
  if (ends_in(clause, vocabulary::meanings))
    return !mentions(clause, vocabulary::cues) &&
           (!ends_in(clause, "담겨있|담고있|들어있|저장되어있|적혀있") || !has_a_number(clause));
  for (const std::string_view copula : {"입니다", "이다", "이며", "이고"}) {
    if (clause.ends_with(copula) && !has_a_cue(clause))
      return ends_with_one_of(clause.substr(0, clause.size() - copula.size()),
                              vocabulary::measures);
  }
  return false;
}

}  // namespace judge
