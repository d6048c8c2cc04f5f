#include "import/korean/prose.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "import/korean/clauses.hpp"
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
    if (!in_word && text[at] != ' ' && phrase.integer() &&
        !phrase.sees("번|차원|행|열|-base|]|-i|-j") &&
        !ends_with_one_of(text.substr(0, at), "i+|j+"))
      return true;
  }
  return false;
}

/// "3 이상", unlike "X점 이상 받은 사람".
bool bounds_by_a_number(std::string_view text) {
  return mentions(text, "≤|<|≥|>") ||
         (has_a_bound(text) && (has_a_number(text) || mentions(text, "하나|한개|한번")));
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

/// What follows the last "if" or "when", or else all of the clause.
std::string_view consequence_in(std::string_view clause) {
  std::size_t start = 0;
  for (const auto at : word_starts(clause)) {
    const auto before = clause.substr(0, at);
    if (ends_with_one_of(before, vocabulary::premise_endings) &&
        !ends_with_one_of(before, "적어도|화면|벽면|평면|지면|표면|단면|바닥면"))
      start = at;
  }
  return clause.substr(start);
}

/// What stands before "is", if that is the clause's verb. A bare noun counts too.
std::optional<std::string_view> complement_in(std::string_view clause) {
  for (const std::string_view copula : {"입니다", "이다", "이며", "이고", "이므로", "으로", "로"}) {
    if (clause.ends_with(copula)) return trim(clause.substr(0, clause.size() - copula.size()));
  }
  if (ends_with_one_of(clause, vocabulary::measures)) return clause;
  return std::nullopt;
}

/// Without its last words, if they only name a type: "2차원 정수 배열".
std::string_view before_type_words(std::string_view text) {
  for (const auto at : word_starts(text)) {
    Phrase tail(text.substr(at));
    if (tail.accept_all(vocabulary::type_words) && tail.at_end()) return trim(text.substr(0, at));
  }
  return text;
}

/// "X is the time that …" defines X. "X is a palindrome" restricts it.
bool defines(std::string_view complement, bool names_the_input) {
  if (mentions(complement, vocabulary::value_cues)) return false;
  if (ends_with_one_of(complement, vocabulary::measures)) return true;
  if (const auto rest = before_type_words(complement);
      rest.size() < complement.size() && !has_a_number(rest) &&
      (ends_with_one_of(rest, vocabulary::holding) || ends_with_one_of(rest, "야하는|할|은|는")))
    return !ends_with_one_of(rest, "하는|되는|있는|없는|않은|않는") ||
           ends_with_one_of(rest, vocabulary::holding) || ends_with_one_of(rest, "야하는");
  if (!names_the_input && (Phrase(complement).integer() || Phrase(complement).quoted()))
    return true;
  if (ends_with_one_of(complement, vocabulary::kinds_of_value) || mentions(complement, "모든|모두"))
    return false;
  return names_the_input ? word_starts(complement).size() > 2
                         : !mentions(complement, vocabulary::places);
}

/// A pointer to what follows, a notice of the site, or the numbering of things or of an index.
bool is_beside_the_point(std::string_view clause) {
  const bool numbers_things =
      mentions(clause, "0부터|1부터|0번부터|1번부터|1~|0~") && !has_a_bound(clause) &&
      mentions(clause, "번호|정수로|인덱스") &&
      ends_in(clause, "표현합|구분됩|구분합|붙어있|매겨져있|매깁|붙입|나타냅|시작합|가집|부여됩");
  return numbers_things || Phrase(clause).sees("i는|j는|공지") ||
         mentions(clause,
                  "증명|다음과같|아래와같|대한설명|케이스가추가|수정되었|변경되었|리뉴얼") ||
         ends_with_one_of(clause, "않아도됩니다|않으셔도됩니다|않아도된다") ||
         (ends_in(clause, "다고가정합|다고가정하|다고가정한") && !has_a_bound(clause) &&
          !mentions(clause, "항상|모든|반드시|같|다르|주어"));
}

/// Some words that look like cues only describe: "트리를 구성하는 노드", "이름으로 이루어진 배열".
std::string without_idle_cues(std::string_view text) {
  auto plain = replace_all(text, "문자열 형태", "문자열");
  for (const auto* word : {"트리의", "트리를", "트리에"})
    plain = replace_all(plain, word, "그것의");
  for (const auto* word : {"구성하는", "이루는"}) plain = replace_all(plain, word, "담은");
  for (const std::string_view word :
       {"으로 이루어진", "으로 이뤄진", "으로 구성된", "로 이루어진"}) {
    const auto at = plain.find(word);
    if (at < plain.size() && ends_with_one_of(plain.substr(0, at), vocabulary::measures))
      plain.replace(at, word.size(), "을 담은");
  }
  return plain;
}

/// "One can pass", "one cannot enter": what the story's people may do.
bool tells_of_an_ability(std::string_view clause) {
  return ends_in(clause, "수있|수없|수도있|수는없|수도없") &&
         !mentions(clause, vocabulary::occurring) &&
         !mentions(clause, "항상|반드시|언제나|임의|어느|어떤|적어도") &&
         (!mentions(clause, "모든") || mentions(clause, "여러번"));
}

}  // namespace

bool has_a_bound(std::string_view text) {
  // "최대 무게" is a name, and "최대 3개" a bound.
  return mentions(text, vocabulary::bounding) ||
         std::ranges::any_of(word_starts(text), [&](std::size_t at) {
           Phrase phrase(text.substr(at));
           return phrase.accept("최대|최소") &&
                  (phrase.integer() || phrase.sees("하나|한_|두_|세_") || !phrase.name().empty());
         });
}

bool denies(std::string_view clause) {
  const auto starts = word_starts(clause);
  if (starts.empty()) return false;
  return mentions(clause.substr(starts.back()), "않|없|아닙|아니|못") ||
         mentions(clause, "않도록|없도록|않음이|없음이|않게주어|없다고|않는다고");
}

bool is_a_permission(std::string_view clause) { return ends_in(clause, vocabulary::permissions); }

bool gives_a_reason(std::string_view clause) {
  return ends_with_one_of(clause, "므로|때문에|달라서|같아서");
}

bool restates(std::string_view text) {
  return Phrase(text).sees("즉,|즉_|따라서|다시말해|그러므로");
}

bool is_about_the_answer(std::string_view sentence) {
  const auto main = consequence_in(sentence);
  return std::ranges::any_of(word_starts(main), [&](std::size_t at) {
    const auto before = main.substr(0, at);
    return Phrase(main.substr(at)).sees(vocabulary::the_answer) &&
           (at == 0 || ends_with_one_of(before, "≤|단,|,"));
  });
}

std::optional<std::int64_t> excluded_answer(std::string_view sentence) {
  const auto at = sentence.find("답이 ");
  if (at == std::string_view::npos || !denies(sentence)) return std::nullopt;
  Phrase phrase(sentence.substr(at));
  phrase.accept("답이");
  const auto number = phrase.integer();
  return phrase.accept("인") && phrase.sees(")경우|경우|입력") ? number : std::nullopt;
}

bool has_a_cue(std::string_view text) {
  return mentions(text, vocabulary::structural_cues) || mentions(text, vocabulary::weak_cues) ||
         has_a_number(text);
}

bool makes_a_promise(std::string_view text) {
  // "If there is no such case" promises nothing.
  const auto main = consequence_in(text);
  const bool has_case = mentions(text, "경우는없|경우가없습|경우가없다|경우는존재하지");
  return (has_case || mentions(main, vocabulary::promises) || mentions(text, "만주어|만입력")) &&
         !ends_in(text, "수도있|않을수있") &&
         !mentions(text,
                   "만주어지지않|보장할수없|보장되지않|보장하지않|제한이없|제한은없|증명|없다면");
}

bool is_an_example(std::string_view sentence) {
  return Phrase(sentence).sees(
             "예를들어|예를들면|예)|예:|ex)|ex.|전체배점|다른예로|위예|예시|(예") &&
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
  if (ends_in(clause, vocabulary::meanings))
    return !mentions(clause, vocabulary::firm_cues) && !bounds_by_a_number(clause);
  // A legend has numbers, but "holds 3 words" is no legend.
  if (ends_in(clause, vocabulary::holds))
    return !mentions(clause, vocabulary::structural_cues) && !has_a_number(clause);
  if (ends_in(clause, vocabulary::action_verbs)) return !mentions(clause, "항상|반드시|모든");
  // "If it is 1, the level rises" tells what happens; "the levels rise" would restrict.
  if (mentions(clause, "경우|이면|라면|다면") && ends_in(clause, vocabulary::outcome_verbs))
    return true;
  return is_a_definition(clause);
}

bool constrains_nothing(std::string_view clause, bool names_the_input) {
  if (makes_a_promise(clause)) return false;
  if (only_explains(clause) || is_beside_the_point(clause)) return true;
  const auto main = consequence_in(clause);
  const bool is_conditional = main.size() < clause.size();
  if (tells_of_an_ability(main)) return !names_the_input || !has_a_bound(main);
  // The order in which things are listed or done is their meaning.
  if (mentions(main, "순서대로|차례대로") && ends_in(main, "이루어집|주어집|진행됩|실행됩|주어지"))
    return !has_a_bound(main) && !mentions(main, "작은|큰|빠른|이른|차순|시간|사전|크기");
  const auto plain = without_idle_cues(main);
  if (mentions(plain, vocabulary::structural_cues) || has_a_bound(plain)) return false;
  if (const auto complement = complement_in(plain))
    return is_conditional || defines(*complement, names_the_input);
  if (denies(plain) || mentions(plain, "주어|입력")) return false;
  if (ends_in(plain, vocabulary::holds) || ends_in(plain, "정해져있") ||
      (ends_in(plain, "포함되어있|포함하고있") && !has_a_number(plain) && !mentions(plain, "\"|'")))
    return !mentions(plain, vocabulary::value_cues) && !mentions(plain, "모두");
  if (ends_in(plain, vocabulary::states))
    return (is_conditional || (!has_a_cue(plain) && !names_the_input)) &&
           !mentions(plain, vocabulary::places);
  // Any other verb is something that happens in the story.
  return ends_with_one_of(plain, vocabulary::verb_endings) &&
         (is_conditional || !mentions(plain, "모든|씩|하나|한번|번만|연속|모두")) &&
         (is_conditional || !names_the_input || !has_a_cue(plain));
}

bool fixes_the_order(std::string_view sentence) {
  return mentions(sentence, vocabulary::answer_words) &&
         mentions(sentence, "오름차순|내림차순|정렬|순서대로|차례대로|순으로|순서로|순서에따라");
}

bool frees_the_order(std::string_view sentence) {
  return mentions(sentence, vocabulary::any_order) &&
         mentions(sentence, vocabulary::answer_words) && !mentions(sentence, "정렬");
}

}  // namespace judge
