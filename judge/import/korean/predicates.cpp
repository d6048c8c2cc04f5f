#include "import/korean/predicates.hpp"

#include <algorithm>

#include "import/korean/comparisons.hpp"
#include "import/korean/listings.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/structure.hpp"
#include "import/korean/terms.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

/// What a bound measures. It is often told only by the noun after it.
enum class Measure : std::uint8_t { subject, length, letters, numbers, row };

struct Limit {
  Operator op;
  FactTerm term;
  std::int64_t remainder = 0;
};

/// Whether the words that describe a noun also say which values it has.
bool narrows(std::string_view words) {
  return mentions(words, vocabulary::structural_cues) || mentions(words, vocabulary::value_cues) ||
         has_a_bound(words) || mentions(words, "않|없|모양|~|부터|\"|'") || Phrase(words).integer();
}

/// A predicate is a run of pieces. Bounds wait until a noun, or the end, says what they measure.
class PredicateReader {
 public:
  PredicateReader(Phrase phrase, const Subjects& subjects, Facts& facts)
      : phrase_(phrase), subjects_(subjects), facts_(facts) {}

  bool read() {
    while (!phrase_.at_end() && sound_) {
      if (!read_piece()) return false;
    }
    settle(measure_);
    return sound_;
  }

 private:
  using Piece = bool (*)(Phrase&, const Subject&, Facts&);

  bool read_piece() {
    if (phrase_.accept("1차원|2차원|3차원")) return true;
    if (phrase_.accept("2의거듭제곱수|2의거듭제곱|2의지수승|2의제곱수")) return read_power_of_two();
    if (attempt(read_dimensions) || attempt(read_grid_size) || attempt(read_arrangement) ||
        attempt_distinctness())
      return true;
    if (attempt(read_columns)) {
      read_about_columns();
      return true;
    }
    const bool awaits_a_length =
        limits_.empty() && (measure_ != Measure::subject || subjects_[0].is_length);
    if (!awaits_a_length && read_listed()) return true;
    return read_limit() || read_listed() || read_noun() || read_equal_lengths() ||
           phrase_.accept(vocabulary::fillers) || skip_description() || skip_counted_noun();
  }

  /// "[s, e] 형태로" goes on with what the columns mean, or with how they compare.
  void read_about_columns() {
    auto trial = facts_;
    auto ahead = phrase_;
    if (only_explains(phrase_.rest()) || phrase_.sees("를나타|을나타|이들어있|가들어있|들어있") ||
        is_one_of(phrase_.rest(),
                  "라할때,다음을만족합니다|라고할때,다음을만족합니다|라할때|라고할때|라고합시다|"
                  "라고합니다")) {
      phrase_ = Phrase("");
    } else if (!read_comparisons(ahead, trial).empty() && ahead.accept("을만족|를만족")) {
      facts_ = std::move(trial);
      phrase_ = ahead;
    }
  }

  /// Keeps what the piece says only if it makes sense for every subject.
  bool attempt(Piece piece) {
    auto trial = facts_;
    auto ahead = phrase_;
    for (const auto& subject : subjects_) {
      ahead = phrase_;
      if (!piece(ahead, subject, trial)) return false;
    }
    facts_ = std::move(trial);
    phrase_ = ahead;
    return true;
  }

  bool attempt_distinctness() {
    auto trial = facts_;
    auto ahead = phrase_;
    if (!read_distinctness(ahead, subjects_, trial)) return false;
    facts_ = std::move(trial);
    phrase_ = ahead;
    return true;
  }

  bool read_listed() {
    if (!attempt(read_listing)) return false;
    // "10개 이하의 소문자" counts a string's letters.
    const bool counts_letters = measure_ == Measure::length && subjects_[0].depth > 0;
    if (counts_letters) settle(Measure::letters);
    return true;
  }

  std::optional<FactTerm> read_amount(Phrase& ahead) {
    auto term = read_term(ahead, facts_);
    if (!term && ahead.sees("한글자|한자리") && ahead.accept("한")) term = FactTerm{{}, 1};
    if (!term) return term;
    const bool is_sized = facts_.type_of(subjects_[0]).levels() > 0 && !subjects_[0].column;
    if (ahead.sees("자연수|초과")) return term;
    if (ahead.accept(vocabulary::letter_counters)) {
      measure_ = Measure::letters;
    } else if (ahead.accept(vocabulary::counters)) {
      if (is_sized) measure_ = Measure::length;
      counts_items_ = true;
    } else {
      ahead.accept(vocabulary::units);
    }
    return term;
  }

  bool read_limit() {
    auto ahead = phrase_;
    const bool is_greatest = ahead.accept("최대");
    const bool is_least = !is_greatest && ahead.accept("최소|적어도");
    if ((is_greatest || is_least) && ahead.accept(vocabulary::length)) {
      measure_ = Measure::length;
      ahead.accept("는|은|가|이_");
    }
    auto term = read_amount(ahead);
    if (!term) return false;
    const auto add = [&](Operator op, std::int64_t more = 0) {
      limits_.push_back({op, *term});
      limits_.back().term.offset += more;
    };
    if (auto span = ahead; span.accept("~|과|와")) {
      const bool is_tilde = ahead.sees("~");
      if (const auto last = read_amount(span); last && (is_tilde || span.sees("사이"))) {
        if (span.accept("범위밖|사이밖|범위를벗어난|범위바깥")) {
          phrase_ = span;
          return exclude(*term, *last);
        }
        add(Operator::at_least);
        limits_.push_back({Operator::at_most, *last});
        phrase_ = span;
        return true;
      }
    }
    if (ahead.accept(vocabulary::at_least) || is_least) {
      add(Operator::at_least);
    } else if (ahead.accept(vocabulary::at_most) || is_greatest) {
      add(Operator::at_most);
    } else if (ahead.accept(vocabulary::more_than)) {
      add(Operator::at_least, 1);
    } else if (ahead.accept(vocabulary::less_than)) {
      add(Operator::at_most, -1);
    } else if (!read_exact_limit(ahead, *term)) {
      return false;
    }
    phrase_ = ahead;
    return true;
  }

  bool exclude(const FactTerm& first, const FactTerm& last) {
    for (const auto& subject : subjects_) {
      const FactTerm value{subject};
      facts_.drafts[subject.parameter].conditions.push_back(
          applied("or", {applied("<", {value, first}), applied(">", {value, last})}));
    }
    return limits_.empty();
  }

  bool read_power_of_two() {
    constexpr int greatest_exponent = 30;
    for (const auto& subject : subjects_) {
      auto& draft = facts_.drafts[subject.parameter];
      if (subject.is_length || subject.column) {
        const FactTerm most{std::nullopt, std::int64_t{1} << greatest_exponent};
        draft.conditions.push_back(applied("==", {applied("%", {most, {subject}}), {}}));
        continue;
      }
      draft.choices.clear();
      for (int exponent = 0; exponent <= greatest_exponent; ++exponent)
        draft.choices.push_back({std::int64_t{1} << exponent});
    }
    phrase_.accept("형태를하고|형태|꼴");
    return true;
  }

  /// "3개 이하의 간선이 있습니다", "100 이하인 좌표입니다": the noun adds nothing.
  bool skip_counted_noun() {
    const auto text = phrase_.rest();
    const auto word = text.substr(0, text.find(' '));
    if (limits_.empty()) return false;
    if (!counts_items_) return phrase_.accept(vocabulary::measures);
    if (has_a_cue(word) || !ends_with_one_of(word, "이|가|을|를|로")) return false;
    phrase_.skip(word.size());
    phrase_.accept("포함하는|포함합|포함하고");
    settle(measure_);
    return true;
  }

  bool read_exact_limit(Phrase& ahead, FactTerm term) {
    if (ahead.accept("의배수|단위")) {
      limits_.push_back({Operator::multiple_of, term});
      ahead.accept("개");
    } else if (ahead.accept("의약수")) {
      for (const auto& subject : subjects_)
        sound_ &= facts_.relate(term, Operator::multiple_of, {subject});
    } else if (ahead.accept("이아닌|가아닌|이아닙|가아닙|과다릅|와다릅|과다른|와다른")) {
      limits_.push_back({Operator::unequal, term});
    } else if (ahead.accept("보다")) {
      const auto gap = ahead.integer();
      ahead.accept("만큼|이|개");
      const bool is_less = ahead.accept("작|짧|적");
      if (!gap || (!is_less && !ahead.accept("큽|크|깁|길|많"))) return false;
      term.offset += is_less ? -*gap : *gap;
      limits_.push_back({Operator::equal, term});
    } else if (!limits_.empty() && limits_.back().op == Operator::at_least &&
               !ahead.sees(vocabulary::same)) {
      // "0부터 n-1인"
      limits_.push_back({Operator::at_most, term});
    } else {
      // "a는 b입니다" is no equation if they are strings or vectors.
      if (term.subject && !term.subject->is_length && !facts_.type_of(*term.subject).is_integer())
        return false;
      if (!ahead.accept(vocabulary::same) && term.subject &&
          !ahead.sees("입니다|이다|이며|이고|인"))
        return false;
      limits_.push_back({Operator::equal, term});
    }
    return true;
  }

  bool read_kind_of_number() {
    if (phrase_.accept("int범위|int형범위|32비트정수범위|32bit정수범위")) {
      limits_.push_back({Operator::at_least, {{}, integers_of(Scalar::int32).least}});
      limits_.push_back({Operator::at_most, {{}, integers_of(Scalar::int32).most}});
      phrase_.accept("를넘지않|내|안|이내|를벗어나지않");
    } else if (phrase_.accept("짝수")) {
      limits_.push_back({Operator::multiple_of, {{}, 2}});
    } else if (phrase_.accept("홀수")) {
      limits_.push_back({Operator::multiple_of, {{}, 2}, 1});
    } else if (phrase_.accept("모든정수가한번씩등장|모든자연수가한번씩등장|모든수가한번씩등장")) {
      read_permutation();
    } else if (phrase_.accept(vocabulary::natural)) {
      settle_numbers_from(1);
    } else if (phrase_.accept(vocabulary::whole)) {
      settle_numbers_from(0);
    } else if (phrase_.accept(vocabulary::any_number)) {
      settle(measure_ == Measure::subject ? Measure::numbers : measure_);
      sound_ &= facts_.type_of(subjects_[0]).is_number() || subjects_[0].is_length;
    } else {
      return false;
    }
    return true;
  }

  void settle_numbers_from(std::int64_t least) {
    if (measure_ == Measure::length && facts_.type_of(subjects_[0]).depth > subjects_[0].depth)
      settle(measure_);
    // Some pages say "0 이상의 자연수".
    const auto is_a_least = [](const Limit& limit) {
      return limit.op == Operator::at_least && limit.term.is_number();
    };
    if (std::ranges::none_of(limits_, is_a_least))
      limits_.push_back({Operator::at_least, {{}, least}});
    settle(measure_ == Measure::subject ? Measure::numbers : measure_);
  }

  bool read_noun() {
    if (phrase_.accept(vocabulary::length)) {
      settle(measure_);
      measure_ = Measure::length;
    } else if (phrase_.accept("문자열형태|문자열")) {
      const bool is_one_string = !phrase_.sees(vocabulary::list_nouns) && !counts_items_;
      settle(is_one_string && measure_ == Measure::length ? Measure::letters : measure_);
    } else if (phrase_.accept(vocabulary::list_nouns)) {
      const bool is_inner = phrase_.sees("로이루어|로구성|을담|들");
      settle(is_inner && measure_ == Measure::length ? Measure::row : measure_);
    } else {
      return read_kind_of_number();
    }
    return true;
  }

  /// Each number occurs once, which is all there is to say if they run from 1 to the length.
  void read_permutation() {
    const auto parameter = subjects_[0].parameter;
    sound_ &= subjects_.size() == 1 && limits_.size() == 2 && !limits_[0].term.subject &&
              limits_[1].term.subject == Subject{parameter, 0, true} &&
              limits_[1].term.offset == limits_[0].term.offset - 1 &&
              facts_.type_of({parameter}).depth == 1;
    sound_ &= facts_.make_distinct({parameter});
    settle(Measure::numbers);
  }

  /// "…의 길이는 모두 같습니다"
  bool read_equal_lengths() {
    const bool of_lengths = subjects_[0].is_length || measure_ == Measure::length;
    if (!of_lengths || !limits_.empty() || !phrase_.accept("같|동일|서로같|서로동일|일정"))
      return false;
    for (auto subject : subjects_) {
      subject.is_length = true;
      if (subject.depth == 1) sound_ &= facts_.make_rectangular(subject.parameter);
      sound_ &= facts_.relate({subject}, Operator::equal,
                              {Subject{subjects_[0].parameter, subjects_[0].depth, true}});
    }
    sound_ &= subjects_.size() > 1 || subjects_[0].depth == 1;
    return true;
  }

  /// "학생의 이름을 나타내는 …"
  bool skip_description() {
    const auto text = phrase_.rest();
    for (std::size_t at = 1; limits_.empty() && at < text.size(); ++at) {
      Phrase after(text.substr(at));
      if (!after.accept(vocabulary::holding)) continue;
      if (narrows(text.substr(0, at))) return false;
      phrase_ = after;
      return true;
    }
    return false;
  }

  bool settle_digits(const Subject& subject) {
    return std::ranges::all_of(limits_, [&](const Limit& limit) {
      if (limit.op != Operator::at_most || !limit.term.is_number() || limit.term.offset > 18 ||
          subjects_[0].column)
        return false;
      std::int64_t most = 0;
      for (auto digits = limit.term.offset; digits > 0; --digits) most = (most * 10) + 9;
      return facts_.relate({subject}, Operator::at_most, {{}, most});
    });
  }

  void settle(Measure measure) {
    for (auto subject : subjects_) {
      const auto type = facts_.type_of(subject);
      if (measure == Measure::numbers && !subject.is_length) subject.depth = type.depth;
      if (measure == Measure::letters && type.scalar == Scalar::string) subject.depth = type.depth;
      if (measure == Measure::row) ++subject.depth;
      subject.is_length |= measure != Measure::subject && measure != Measure::numbers;
      // "두 자리 이하의 정수" has a most.
      if (measure == Measure::letters && type.is_integer() && !subjects_[0].is_length) {
        sound_ &= settle_digits(facts_.innermost(subject.parameter));
        continue;
      }
      // The digits of a number are no length, and nor is the number that a string spells.
      const bool is_misfit = measure == Measure::letters ? type.scalar != Scalar::string
                                                         : !subject.is_length && !type.is_number();
      for (const auto& [op, term, remainder] : limits_)
        sound_ &= !is_misfit && facts_.relate({subject}, op, term, remainder);
    }
    if (!limits_.empty()) measure_ = Measure::subject;
    limits_.clear();
    counts_items_ = false;
  }

  Phrase phrase_;
  const Subjects& subjects_;
  Facts& facts_;
  std::vector<Limit> limits_;
  Measure measure_ = Measure::subject;
  bool counts_items_ = false;  ///< As in "3개의 문자열", unlike "길이가 3인 문자열".
  bool sound_ = true;
};

}  // namespace

bool read_predicate(Phrase phrase, const Subjects& subjects, Facts& facts) {
  return !subjects.empty() && PredicateReader(phrase, subjects, facts).read();
}

}  // namespace judge
