#include "import/korean/statement.hpp"

#include <algorithm>

#include "import/korean/clause_reader.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

/// Words that stand before a parameter's name, and were not understood.
struct Modifier {
  std::size_t parameter;
  std::string text;
};

/// Whether the facts hold something of each kind that the words speak of.
bool is_covered(const Modifier& modifier, const Facts& facts) {
  const auto& it = facts.constraints[modifier.parameter];
  const auto says = [&](Choices words) { return mentions(modifier.text, words); };
  const bool has_values = !it.alphabet.empty() || !it.choices.empty() ||
                          facts.type_of({modifier.parameter}).is_number();
  const bool is_tied = std::ranges::any_of(
      relations_of(*facts.signature, facts.constraints), [&](const Relation& each) {
        return each.op == Operator::equal && each.left.level && each.right &&
               (each.left.parameter == modifier.parameter ||
                each.right->parameter == modifier.parameter);
      });
  return (it.distinct || !says("서로다른|중복")) &&
         (it.order != Order::any || !says("정렬|차순")) &&
         (has_values || !says("이루어진|이뤄진|구성된")) &&
         (is_tied || !says("길이가같은|크기가같은")) &&
         !says("형식의|형태의|구분된|올바른|순열|등차|등비");
}

class StatementReader {
 public:
  StatementReader(const Facts& facts, const Nouns& nouns)
      : clauses_(facts, nouns), names_(parameter_names(*facts.signature)) {}

  Reading read(const Page& page, const Words& story) {
    Words unread;
    for (const auto& sentence : story) {
      if (!read_story(sentence)) unread.push_back(sentence + '.');
    }
    bool in_legend = false;
    for (const auto& line : page.constraints) {
      const bool is_row = contains(line, "\t") || line.starts_with('|');
      in_legend = is_row && (in_legend || mentions(line, vocabulary::legend_headers));
      // A power that pasting may have flattened is taken as one, but the user must confirm it.
      const auto text = page.shows_powers ? line : with_powers_restored(line);
      if (!in_legend && (!read_line(text) || text != line))
        unread.push_back(replace_all(line, "\t", " "));
    }
    for (const auto& modifier : modifiers_) {
      if (!is_covered(modifier, facts()))
        unread.push_back(modifier.text + ' ' +
                         facts().signature->parameters[modifier.parameter].name);
    }
    return {facts(), unread,
            std::ranges::any_of(story, frees_the_order) ||
                std::ranges::any_of(page.constraints, frees_the_order)};
  }

 private:
  [[nodiscard]] const Facts& facts() const { return clauses_.facts(); }

  bool read_line(const std::string& line) {
    bool whole = true;
    for (const auto& sentence : sentences_of(line)) {
      if (is_an_example(sentence)) continue;
      const auto clauses = clauses_of(sentence, names_);
      bool is_lost = false;
      for (std::size_t i = 0; i < clauses.size(); ++i) {
        const auto& clause = clauses[i];
        // What follows a clause that was not understood may hold only under its condition.
        if (clauses_.read(clause, i > 0 && !is_lost) || only_explains(clause) ||
            is_a_rule(clause) || read_introduction(clause))
          continue;
        is_lost = true;
        // "If …, and …, return -1" is one instruction, whatever its first clauses are.
        whole &= (is_an_instruction(sentence) && !clauses_.names_a_parameter(clause)) ||
                 is_one_meaning(sentence);
      }
    }
    return whole;
  }

  /// Where the input is a few lone numbers, a clause that names none tells the story's rules.
  [[nodiscard]] bool is_a_rule(const std::string& clause) const {
    const auto is_lone = [](const Parameter& each) { return each.type.levels() == 0; };
    return std::ranges::all_of(facts().signature->parameters, is_lone) &&
           !clauses_.names_a_parameter(clause) && !makes_a_promise(clause) &&
           !mentions(clause, vocabulary::comparing) &&
           !ends_with_one_of(clause, "입니다|이다|아닙니다");
  }

  /// "입력으로 소문자로 이뤄진 문자열 s가 주어진다"
  bool read_introduction(std::string_view clause) {
    Phrase phrase(clause);
    phrase.accept("입력으로");
    for (const auto at : word_starts(phrase.rest())) {
      Phrase rest(phrase.rest().substr(at));
      const auto subjects = read_subjects(rest, facts());
      if (subjects.empty() || !rest.accept("이|가|을|를")) continue;
      rest.accept("입력으로|매개변수로");
      const auto modifier = phrase.rest().substr(0, at);
      return is_one_of(rest.rest(), "주어집니다|주어진다|입력받는다") &&
             (!has_a_cue(modifier) || clauses_.read_about(subjects, Phrase(modifier)));
    }
    return false;
  }

  /// Reads what the story says of the parameters. False if it seems to say more than was read.
  bool read_story(const std::string& sentence) {
    if (contains(sentence, "\t") || is_an_example(sentence)) return true;
    bool whole = true;
    Subjects topic;
    for (const auto& clause : clauses_of(sentence, names_)) {
      Phrase phrase(clause);
      phrase.accept(vocabulary::lead_in);
      const auto subjects = read_subjects(phrase, facts());
      // The story says "n = 3" and "n이 3이면" of its own examples.
      const bool has_topic = !subjects.empty() && phrase.accept("은|는|에는");
      if (!subjects.empty()) topic = has_topic ? subjects : Subjects{};
      if (clauses_.read_about(topic, phrase)) continue;
      read_modifiers(clause);
      whole &= !makes_a_promise(clause) && !(has_topic && mentions(clause, vocabulary::forms));
    }
    return whole;
  }

  /// "소문자로 이루어진 문자열 s가 매개변수로 주어질 때"
  void read_modifiers(std::string_view clause) {
    if (!mentions(clause, "주어|매개변수|입력") || clause.size() > longest_clause) return;
    std::size_t start = 0;
    for (const auto at : word_starts(clause)) {
      Phrase rest(clause.substr(at));
      const auto subjects = at < start ? Subjects{} : read_subjects(rest, facts());
      if (subjects.empty() || rest.sees("의|에|번|개|을_|를_")) continue;
      Phrase modifier(clause.substr(start, at - start));
      if (start > 0) modifier.accept("와|과|,|이_|가_");
      start = clause.size() - rest.rest().size();
      // The constraints may yet say it again, in plainer words.
      if (mentions(modifier.rest(), vocabulary::narrowing_modifiers) &&
          !clauses_.read_about({subjects[0]}, modifier))
        modifiers_.push_back({subjects[0].parameter, std::string(modifier.rest())});
      if (rest.sees("이주어|가주어|이매개|가매개")) return;
    }
  }

  ClauseReader clauses_;
  Words names_;
  std::vector<Modifier> modifiers_;
};

}  // namespace

Reading read_statement(const Page& page, const Signature& signature,
                       const std::vector<Case>& examples) {
  Words story;
  for (const auto& line : page.description) {
    for (auto& sentence : sentences_of(line)) story.push_back(std::move(sentence));
  }
  Facts facts{&signature, &examples, unconstrained(signature)};
  Nouns nouns(story, facts);
  // Twice, since a line may use a name that a later one explains, or mean what no other line does.
  const auto first = StatementReader(facts, nouns).read(page, story).facts;
  facts.aliases = first.aliases;
  nouns.allow_elimination(first);
  return StatementReader(facts, nouns).read(page, story);
}

}  // namespace judge
