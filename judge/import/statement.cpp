#include "import/statement.hpp"

#include <algorithm>

#include "import/clauses.hpp"
#include "import/comparisons.hpp"
#include "import/predicates.hpp"
#include "import/prose.hpp"
#include "import/subjects.hpp"
#include "import/vocabulary.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_clause = 600;

/// Where each word begins.
std::vector<std::size_t> word_starts(std::string_view text) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != ' ' && (at == 0 || text[at - 1] == ' ')) starts.push_back(at);
  }
  return starts;
}

class StatementReader {
 public:
  StatementReader(const Page& page, Facts facts) : page_(page), facts_(std::move(facts)) {
    for (const auto& line : page.description) {
      for (auto& sentence : sentences_of(line)) story_.push_back(std::move(sentence));
    }
  }

  Reading read() {
    Words unread;
    for (const auto& sentence : story_) {
      if (!read_story(sentence)) unread.push_back(sentence + '.');
    }
    last_.clear();
    bool in_legend = false;
    for (const auto& line : page_.constraints) {
      const bool is_row = contains(line, "\t") || line.starts_with('|');
      in_legend = is_row && (in_legend || mentions(line, vocabulary::legend_headers));
      // A power that pasting may have flattened is taken as one, but the user must confirm it.
      const auto text = page_.shows_powers ? line : with_powers_restored(line);
      if (!in_legend && (!read_line(text) || text != line)) unread.push_back(line);
    }
    for (const auto& [parameter, modifier] : doubts_) {
      if (!is_covered(parameter, modifier))
        unread.push_back(std::string(trim(modifier)) + ' ' +
                         facts_.signature->parameters[parameter].name);
    }
    const auto frees_the_order = [](const std::string& text) {
      return mentions(text, vocabulary::any_order) && mentions(text, vocabulary::answer_words) &&
             !mentions(text, "정렬");
    };
    return {facts_, unread,
            std::ranges::any_of(story_, frees_the_order) ||
                std::ranges::any_of(page_.constraints, frees_the_order)};
  }

 private:
  bool read_line(const std::string& line) {
    bool whole = true;
    for (const auto& sentence : sentences_of(line)) {
      const auto clauses = clauses_of(sentence);
      for (std::size_t i = 0; i < clauses.size(); ++i) {
        if (read_clause(clauses[i], i > 0) || only_explains(clauses[i]) || is_a_rule(clauses[i]))
          continue;
        // "If …, and …, return -1" is one instruction, whatever its first clauses are.
        whole &= is_an_instruction(sentence) && !names_a_parameter(clauses[i]);
      }
    }
    return whole;
  }

  /// Whether the facts hold something of each kind that the words speak of.
  [[nodiscard]] bool is_covered(std::size_t parameter, std::string_view modifier) const {
    const auto& it = facts_.constraints[parameter];
    const bool has_values =
        !it.alphabet.empty() || !it.choices.empty() || facts_.type_of({parameter}).is_number();
    return (it.distinct || !mentions(modifier, "서로다른|중복")) &&
           (it.order != Order::any || !mentions(modifier, "정렬|차순")) &&
           (has_values || !mentions(modifier, "이루어진|이뤄진|구성된")) &&
           !mentions(modifier, "형식의|형태의|구분된|올바른|같은|순열|등차|등비");
  }

  /// Where the input is a few lone numbers, a clause that names none tells the story's rules.
  [[nodiscard]] bool is_a_rule(const std::string& clause) const {
    return std::ranges::all_of(facts_.signature->parameters,
                               [](const auto& each) { return each.type.levels() == 0; }) &&
           !names_a_parameter(clause) && !makes_a_promise(clause) &&
           !mentions(clause,
                     "≤|<|≥|>|=|이상|이하|미만|초과|보다|항상|반드시|최대|최소|주어|입력|같|다르|"
                     "다릅|배수|존재|범위|까지") &&
           !ends_with_one_of(clause, "입니다|이다");
  }

  [[nodiscard]] bool names_a_parameter(std::string_view text) const {
    return std::ranges::any_of(word_starts(text), [&](std::size_t at) {
      Phrase phrase(text.substr(at));
      return !read_subjects(phrase, facts_).empty();
    });
  }

  bool keep(Facts&& trial, const Subjects& subjects) {
    if (!trial.are_sound()) return false;
    facts_ = std::move(trial);
    last_ = subjects;
    return true;
  }

  bool read_about(const Subjects& subjects, Phrase predicate) {
    auto trial = facts_;
    return read_predicate(predicate, subjects, trial) && keep(std::move(trial), subjects);
  }

  bool read_clause(std::string_view clause, bool goes_on) {
    if (clause.size() > longest_clause) return false;
    Phrase phrase(clause);
    phrase.accept(vocabulary::lead_in);
    if (read_chain(phrase)) return true;
    const auto text = phrase.rest();
    for (const auto at : word_starts(text)) {
      // Words before a name describe it, as in "마을의 개수 N".
      const auto label = trim(text.substr(0, at));
      if (mentions(replace_all(label, "모든", ""), vocabulary::cues) ||
          ends_with_one_of(label, "은|는|면|때|경우")) {
        if (!ends_with_one_of(label, vocabulary::holding)) break;
      }
      Phrase rest(text.substr(at));
      const auto subjects = read_subjects(rest, facts_);
      if (subjects.empty()) continue;
      if (ends_with_one_of(label, "의|에서|중") || !rest.accept(vocabulary::topic)) break;
      if (read_chain(rest) || read_about(subjects, rest)) return true;
      last_ = subjects;
      return false;
    }
    return read_unnamed(phrase, goes_on);
  }

  bool read_chain(Phrase phrase) {
    auto trial = facts_;
    const auto subjects = read_comparisons(phrase, trial);
    if (subjects.empty()) return false;
    const bool has_more = phrase.accept(",");
    if (!has_more) phrase.accept_all("입니다|이다|이며|이고|인|정수|자연수");
    return (has_more || phrase.at_end()) && keep(std::move(trial), subjects) &&
           (!has_more || read_clause(phrase.rest(), true));
  }

  /// A clause that leaves its subject out, or calls it by a word from the story.
  bool read_unnamed(Phrase phrase, bool goes_on) {
    if (auto rest = phrase; !last_.empty()) {
      const auto parts = read_parts_of(last_, rest, facts_);
      // On a line of its own it is plain what is meant only if nothing else could be.
      const bool is_plain =
          goes_on || std::ranges::count_if(facts_.signature->parameters, [](const auto& each) {
                       return each.type.levels() > 0;
                     }) == 1;
      if (!parts.empty() && (is_plain || !parts[0].is_length) && rest.accept(vocabulary::topic) &&
          read_about(parts, rest))
        return true;
      if (goes_on && read_about(Subjects(last_), phrase)) return true;
      if (is_plain && phrase.sees(vocabulary::repeated) &&
          read_about({{last_[0].parameter}}, phrase))
        return true;
    }
    const auto text = phrase.rest();
    for (const auto at : word_starts(text)) {
      const auto noun = trim(text.substr(0, at));
      if (!noun.ends_with("은") && !noun.ends_with("는")) continue;
      const auto subjects = subjects_called(
          noun.substr(0, noun.size() - std::string_view("은").size()), story_, facts_);
      if (read_about(subjects, Phrase(text.substr(at)))) return true;
    }
    return false;
  }

  /// Reads what the story says of the parameters. False if it seems to say more than was read.
  bool read_story(const std::string& sentence) {
    if (contains(sentence, "\t") || Phrase(sentence).sees("예를들")) return true;
    bool whole = true;
    bool is_about_input = false;
    for (const auto& clause : clauses_of(sentence)) {
      Phrase phrase(clause);
      phrase.accept(vocabulary::lead_in);
      const auto subjects = read_subjects(phrase, facts_);
      // The story also uses "n = 3" and "n이 3이면" for its own examples.
      const bool has_topic = !subjects.empty() && phrase.accept("은|는|에는");
      is_about_input = has_topic || (is_about_input && subjects.empty());
      if (has_topic) last_ = subjects;
      if (is_about_input && read_about(Subjects(last_), phrase)) continue;
      read_modifiers(clause);
      whole &= !makes_a_promise(clause) &&
               !(has_topic && mentions(clause, "이루어져|구성되어|형식|형태|꼴|구분되어|중하나"));
    }
    return whole;
  }

  /// "소문자로 이루어진 문자열 s가 주어집니다"
  void read_modifiers(std::string_view clause) {
    if (!mentions(clause, "주어|매개변수|입력") || clause.size() > longest_clause) return;
    std::size_t start = 0;
    for (const auto at : word_starts(clause)) {
      Phrase rest(clause.substr(at));
      const auto subjects = at < start ? Subjects{} : read_subjects(rest, facts_);
      if (subjects.empty() || rest.sees("의|에|번|개|을_|를_")) continue;
      const auto modifier = clause.substr(start, at - start);
      start = clause.size() - rest.rest().size();
      if (!mentions(modifier, vocabulary::narrowing_modifiers)) continue;
      Phrase said(modifier);
      if (modifier.data() != clause.data()) said.accept("와|과|,|이_|가_");
      // The constraints usually say it again, in plainer words.
      if (!read_about({subjects[0]}, said)) doubts_.emplace_back(subjects[0].parameter, modifier);
    }
  }

  const Page& page_;
  Words story_;  ///< The sentences of the description.
  Facts facts_;
  Subjects last_;
  std::vector<std::pair<std::size_t, std::string>> doubts_;  ///< A parameter, and words about it.
};

}  // namespace

Reading read_statement(const Page& page, const Signature& signature,
                       const std::vector<Case>& examples) {
  Facts facts{&signature, &examples, unconstrained(signature)};
  // A line may use a name that a later one explains.
  facts.aliases = StatementReader(page, facts).read().facts.aliases;
  return StatementReader(page, facts).read();
}

}  // namespace judge
