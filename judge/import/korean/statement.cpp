#include "import/korean/statement.hpp"

#include <algorithm>
#include <set>

#include "import/korean/clause_reader.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/formats.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

Words sentences_in(const Words& lines) {
  Words sentences;
  for (const auto& line : lines)
    std::ranges::move(sentences_of(line), std::back_inserter(sentences));
  return sentences;
}

/// The constraints, then the description.
Words lines_of(const Page& page) {
  Words lines;
  for (const auto* section : {&page.constraints, &page.description})
    std::ranges::transform(*section, std::back_inserter(lines), with_usual_signs);
  return lines;
}

/// Words that stand before a parameter's name, and were not understood.
struct Modifier {
  std::size_t parameter;
  std::string text;
};

/// Whether the facts hold something of each kind that the words speak of.
bool is_covered(const Modifier& modifier, const Facts& facts) {
  const auto& it = facts.drafts[modifier.parameter];
  const auto says = [&](Choices words) { return mentions(modifier.text, words); };
  const auto format = facts.layout->formats.find(modifier.parameter);
  const bool has_format = format != facts.layout->formats.end() && !format->second.quoted.empty();
  const bool has_values = !it.alphabet.empty() || !it.choices.empty() || has_format ||
                          facts.type_of({modifier.parameter}).is_number();

  const bool is_tied = std::ranges::any_of(facts.drafts, [&](const NodeDraft& draft) {
    return std::ranges::any_of(draft.relations, [&](const Relation& each) {
      return each.op == Operator::equal && each.left.level && each.right &&
             (each.left.parameter == modifier.parameter ||
              each.right->parameter == modifier.parameter);
    });
  });
  return (it.keys.has("distinct") || !says("서로다른|중복")) &&
         (it.keys.has("sorted") || !says("정렬|차순")) &&
         (has_values || !says("이루어진|이뤄진|구성된")) &&
         (is_tied || !says("길이가같은|크기가같은")) &&
         (has_format || !says("형식의|형태의|구분된")) && !says("올바른|순열|등차|등비");
}

/// What became of a clause or a sentence, from best to worst.
enum class Outcome : std::uint8_t { explains, stated, lost };

class StatementReader {
 public:
  StatementReader(const Facts& facts, const Nouns& nouns, const Legend& legend)
      : clauses_(facts, nouns, legend), names_(facts.layout->names) {}

  PageReading read(const Page& page, const Words& story) {
    Words promises;
    for (const auto& sentence : story) {
      if (!read_story(sentence)) promises.push_back(sentence);
    }
    clauses_.drop_topic();
    auto unread = read_constraints(page);
    // The constraints may have named what a promise of the story is about.
    Words lost;
    for (const auto& sentence : promises) {
      clauses_.drop_topic();
      if (!read_promise(sentence)) lost.push_back(sentence + '.');
    }
    unread.insert(unread.begin(), lost.begin(), lost.end());
    for (const auto& modifier : modifiers_) {
      if (!is_covered(modifier, facts()))
        unread.push_back(modifier.text + ' ' + names_[modifier.parameter]);
    }
    return {facts(), unread};
  }

 private:
  [[nodiscard]] const Facts& facts() const { return clauses_.facts(); }

  Words read_constraints(const Page& page) {
    Words unread;
    Words lines;
    std::ranges::transform(page.constraints, std::back_inserter(lines), with_usual_signs);
    bool in_legend = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const auto& line = lines[i];
      const bool is_row = contains(line, "\t") || line.starts_with('|');
      in_legend = is_row && (in_legend || mentions(line, vocabulary::legend_headers));
      const bool was_listed = i > 0 && line.starts_with('"') && contains(lines[i - 1], "다음") &&
                              contains(with_following_symbols(lines, i - 1), line);
      const auto entry = legend_entry(line);
      if (in_legend || was_listed || (entry && clauses_.named_in(entry->first).empty())) continue;
      // A power that pasting may have flattened is taken as one, but the user must confirm it.
      const auto whole = with_following_symbols(lines, i);
      const auto text = page.shows_powers ? whole : with_powers_restored(whole);
      if (!read_line(text) || text != whole)
        unread.push_back(replace_all(page.constraints[i], "\t", " "));
    }
    return unread;
  }

  bool read_line(const std::string& line) {
    bool whole = true;
    bool has_stated = false;
    bool is_later = false;
    for (const auto& sentence : sentences_of(line)) {
      if (is_an_example(sentence)) break;
      auto outcome = read_sentence(sentence);
      // "즉, …" says again what was just read.
      if (outcome == Outcome::lost && (previous_ == Outcome::stated || has_stated) &&
          restates(sentence))
        outcome = Outcome::stated;
      if (outcome == Outcome::lost && is_later && previous_ == Outcome::explains &&
          restates(sentence) && !has_a_bound(sentence) && !makes_a_promise(sentence) &&
          clauses_.named_in(sentence).empty())
        outcome = Outcome::explains;
      is_later = true;
      previous_ = outcome;
      has_stated |= outcome == Outcome::stated;
      whole &= outcome != Outcome::lost;
    }
    return whole;
  }

  Outcome read_sentence(const std::string& sentence) {
    if (const auto outcome = read_about_answer(sentence)) return *outcome;
    const auto clauses = clauses_of(sentence, names_);
    if (clauses.size() > 1 && clauses_.read_as_condition(join(clauses, " ")))
      return Outcome::stated;
    std::vector<Outcome> outcomes;
    for (const auto& clause : clauses) {
      // What follows a clause that was not understood may hold only under its condition.
      const bool goes_on = !outcomes.empty() && std::ranges::count(outcomes, Outcome::lost) == 0;
      outcomes.push_back(read_clause(clause, goes_on ? clauses[outcomes.size() - 1] : ""));
    }
    auto worst = Outcome::explains;
    for (std::size_t i = 0; i < clauses.size(); ++i) {
      // Of a reason and its consequence, one is enough.
      const bool is_implied =
          (i > 0 && gives_a_reason(clauses[i - 1]) && outcomes[i - 1] == Outcome::stated) ||
          (i > 0 && restates(clauses[i]) && outcomes[i - 1] == Outcome::stated) ||
          (i + 1 < clauses.size() && gives_a_reason(clauses[i]) &&
           outcomes[i + 1] == Outcome::stated);
      // "If …, and …, return -1" is one instruction, whatever its first clauses are.
      const bool is_premise =
          (is_an_instruction(sentence) && clauses_.named_in(clauses[i]).empty()) ||
          is_one_meaning(sentence);
      if (outcomes[i] != Outcome::lost || (!is_implied && !is_premise))
        worst = std::max(worst, outcomes[i]);
    }
    return worst;
  }

  /// `before` is the clause that it goes on from, if any.
  Outcome read_clause(const std::string& clause, const std::string& before) {
    if (clauses_.read(clause, !before.empty()))
      return has_a_cue(clause) ? Outcome::stated : Outcome::explains;
    if (clauses_.read_claim(clause, before)) return Outcome::stated;
    const auto named = clauses_.named_in(clause);
    if (constrains_nothing(clause, !named.empty()) || is_a_rule(clause) ||
        read_introduction(clause) || says_what_is_counted(clause, named))
      return Outcome::explains;
    const auto statements = statements_of(clause);
    auto worst = statements.size() > 1 ? Outcome::explains : Outcome::lost;
    for (std::size_t i = 0; statements.size() > 1 && i < statements.size(); ++i) {
      const auto verb = ends_with_one_of(statements[i], "을|를") ? ' ' + words(clause).back() : "";
      worst = std::max(worst, read_clause(statements[i] + verb, ""));
    }
    return worst;
  }

  /// "sales의 크기는 직원 수와 같습니다", where no parameter is that number.
  [[nodiscard]] static bool says_what_is_counted(std::string_view clause, const Subjects& named) {
    return named.size() == 1 && named[0].is_length && !has_a_bound(clause) &&
           ends_with_one_of(clause, "수와같습니다|수와같다|수와같으며|수와동일합니다|총수입니다") &&
           !mentions(clause, vocabulary::value_cues);
  }

  /// A sentence about the answer tells its form, or else limits the inputs by it.
  std::optional<Outcome> read_about_answer(const std::string& sentence) {
    const auto& layout = *facts().layout;
    const bool is_promise = makes_a_promise(sentence);
    if (ends_with_one_of(sentence, "값의형식|값형식|반환형식") &&
        mentions(sentence, vocabulary::answer_words))
      in_answer_section_ = true;
    if (in_answer_section_ && !is_promise) return Outcome::explains;
    if (const auto answer = excluded_answer(sentence)) {
      const auto text = fmt::format("정답 ≠ {}", *answer);
      return clauses_.read(text, false) ? Outcome::stated : Outcome::lost;
    }
    if (!is_about_the_answer(sentence)) return std::nullopt;
    const bool limits =
        facts().type_of({layout.answer()}).is_number() &&
                facts().type_of({layout.answer()}).depth == 0
            ? mentions(sentence, "이하|미만|이내|넘지|범위|≤|<|보다작")
            : mentions(sentence, "길이|크기|개수") && mentions(sentence, "이하|미만|이내|넘지|≤");
    if (is_an_instruction(sentence) || (!is_promise && !limits)) {
      in_answer_section_ |= !is_an_instruction(sentence) && mentions(sentence, "[");
      return Outcome::explains;
    }
    return std::nullopt;
  }

  /// Where the input is a few lone numbers, a clause that names none tells the story's rules.
  [[nodiscard]] bool is_a_rule(const std::string& clause) const {
    for (std::size_t i = 0; i < facts().count(); ++i) {
      if (facts().type_of({i}).levels() > 0) return false;
    }
    if (!clauses_.named_in(clause).empty() || makes_a_promise(clause)) return false;
    // "숫자 K : …" is about a letter of the story.
    const auto head = words(clause.substr(0, clause.find(':')));
    if (contains(clause, ":") && !head.empty() && Phrase(head.back()).name().size() == 1)
      return true;
    return !mentions(clause, vocabulary::comparing) &&
           !ends_with_one_of(clause, "입니다|이다|아닙니다");
  }

  /// "입력으로 소문자로 이뤄진 문자열 s가 주어진다"
  bool read_introduction(std::string_view clause) {
    if (!ends_with_one_of(clause, vocabulary::arrivals) || makes_a_promise(clause) ||
        clauses_.named_in(clause).empty() || has_a_bound(clause) ||
        mentions(clause, "항상|반드시|서로|보다|않"))
      return false;
    Phrase phrase(clause);
    if (const auto subjects = read_subjects(phrase, facts());
        !subjects.empty() && phrase.sees("은|는"))
      return false;
    read_modifiers(clause);
    return true;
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
      const bool has_topic = !subjects.empty() && phrase.accept("은|는|에는") &&
                             subjects[0].parameter < facts().count();
      if (!subjects.empty()) topic = has_topic ? subjects : Subjects{};
      if (clauses_.read_about(topic, phrase)) continue;
      read_modifiers(clause);
      whole &= !makes_a_promise(clause) && !(has_topic && mentions(clause, vocabulary::forms));
    }
    return whole;
  }

  /// A sentence of the story that promises something. Its other clauses are story.
  bool read_promise(const std::string& sentence) {
    return std::ranges::all_of(clauses_of(sentence, names_), [&](const std::string& clause) {
      const bool matters = makes_a_promise(clause) || (mentions(clause, vocabulary::forms) &&
                                                       !clauses_.named_in(clause).empty());
      return !matters || clauses_.read(clause, false) || clauses_.read_claim(clause, "");
    });
  }

  /// "소문자로 이루어진 문자열 s가 매개변수로 주어질 때"
  void read_modifiers(std::string_view clause) {
    if (!mentions(clause, "주어|매개변수|입력") || clause.size() > longest_clause) return;
    std::size_t start = 0;
    for (const auto at : word_starts(clause)) {
      Phrase rest(clause.substr(at));
      const auto subjects = at < start ? Subjects{} : read_subjects(rest, facts());
      if (subjects.empty() || subjects[0].parameter >= facts().count() ||
          rest.sees("의|에|번|개|을_|를_"))
        continue;
      Phrase modifier(clause.substr(start, at - start));
      modifier.accept(start > 0 ? "와|과|,|이_|가_" : "입력으로");
      start = clause.size() - rest.rest().size();
      // The constraints may yet say it again, in plainer words.
      const bool only_differ = mentions(modifier.rest(), "서로다른") &&
                               !has_a_cue(replace_all(modifier.rest(), "서로 다른", ""));
      const bool is_read =
          !mentions(modifier.rest(), vocabulary::narrowing_modifiers) ||
          clauses_.read_about({subjects[0]}, modifier) ||
          (only_differ && clauses_.read_about({subjects[0]}, Phrase("서로 다릅니다")));
      if (!is_read) modifiers_.push_back({subjects[0].parameter, std::string(modifier.rest())});
      if (rest.sees("이주어|가주어|이매개|가매개")) return;
    }
  }

  ClauseReader clauses_;
  Words names_;
  std::vector<Modifier> modifiers_;
  Outcome previous_ = Outcome::explains;
  bool in_answer_section_ = false;
};

}  // namespace

Layout layout_of(const Page& page, const Signature& signature, const Words& names,
                 const std::vector<Case>& examples) {
  const auto lines = lines_of(page);
  Layout plain{.signature = signature, .names = names, .text = '\n' + join(lines, "\n")};
  for (const auto& example : examples) plain.examples.push_back(*example.input);
  const auto with_answer = [&](Layout layout) {
    const bool is_taken = std::ranges::count(signature.parameters, "answer", &Parameter::name) > 0;
    layout.signature.parameters.push_back({is_taken ? "return" : "answer", signature.result});
    for (std::size_t i = 0; i < examples.size(); ++i)
      layout.examples[i].push_back(*examples[i].expected);
    return layout;
  };
  plain.descriptions = descriptions_in(sentences_in(lines), with_answer(plain));
  for (std::size_t i = 0; i < names.size(); ++i) {
    auto tried = plain;
    find_format(i, lines, tried);
    if (const auto whole = with_answer(tried);
        tried.formats.contains(i) && Facts(whole).are_sound())
      plain = tried;
  }
  return with_answer(plain);
}

PageReading read_statement(const Page& page, const Layout& layout) {
  const auto story = sentences_in(page.description);
  const auto legend = legend_in(lines_of(page));
  Facts facts(layout);
  Nouns nouns(story, facts);
  // Twice, since a line may use a name that a later one explains, or mean what no other line does.
  const auto first = StatementReader(facts, nouns, legend).read(page, story).facts;
  facts.aliases = first.aliases;
  nouns.allow_elimination(first);
  return StatementReader(facts, nouns, legend).read(page, story);
}

std::optional<bool> allows_any_order(const Page& page) {
  const auto sentences = sentences_in(lines_of(page));
  if (std::ranges::any_of(sentences, frees_the_order)) return true;
  if (std::ranges::any_of(sentences, fixes_the_order)) return false;
  return std::nullopt;
}

List notable_words(const Page& page) {
  constexpr std::size_t most_words = 60;
  constexpr std::size_t longest_word = 20;
  List found;
  std::set<std::string> seen;
  const auto add = [&](Value word) {
    if (found.size() < most_words && seen.insert(to_text(word)).second)
      found.push_back(std::move(word));
  };
  const auto is_ascii = [](unsigned char byte) { return byte >= ' ' && byte < 0x7F; };
  for (const std::string_view line : lines_of(page)) {
    for (Phrase phrase(line); !phrase.at_end();) {
      if (const auto word = phrase.quoted()) {
        if (word->size() > 1 && word->size() <= longest_word &&
            std::ranges::all_of(*word, is_ascii))
          add({*word});
      } else if (const auto number = phrase.name().empty() ? phrase.integer() : 0) {
        if (std::abs(*number) > 9) add({*number});
      } else {
        phrase.skip(1);
      }
    }
  }
  return found;
}

}  // namespace judge
