// Finds a clause's subject, and adds what is said of it to the facts.
#pragma once

#include "import/facts/facts.hpp"
#include "import/korean/legend.hpp"
#include "import/korean/nouns.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

/// A function that returns false has added no fact that the examples contradict.
class ClauseReader {
 public:
  ClauseReader(Facts facts, const Nouns& nouns, const Legend& legend)
      : facts_(std::move(facts)), nouns_(nouns), legend_(legend) {}

  /// One that `goes_on` from an earlier clause of its sentence may leave its subject out.
  bool read(std::string_view clause, bool goes_on);
  bool read_about(Subjects subjects, Phrase predicate);
  /// By its key words, where its grammar could not be followed.
  /// `before` is the clause that it goes on from, if any.
  bool read_claim(std::string_view clause, std::string_view before);
  bool read_as_condition(std::string_view text);

  [[nodiscard]] const Facts& facts() const { return facts_; }
  /// The parameters, and their lengths, columns and parts, in the order of the text.
  [[nodiscard]] Subjects named_in(std::string_view text) const;
  /// Forgets what was spoken of last.
  void drop_topic() { last_.clear(); }

 private:
  bool keep(Facts trial, Subjects subjects);
  void turn_to(Subjects subjects);
  bool read_chain(Phrase phrase);
  /// Keeps the links that can be read, as `k < 9` in `m / 2 ≤ k < 9`.
  void salvage_chain(std::string_view clause);
  /// "i ≠ j이면 a[i] ≠ a[j]입니다"
  bool read_unequal_items(Phrase phrase);
  bool read_named(Subjects subjects, Phrase rest);
  bool read_implied(Phrase phrase, bool goes_on);
  bool read_described(std::string_view clause);
  /// "광고 시간은 재생 시간보다 짧습니다", where either side may be a noun.
  bool read_comparison_of_nouns(std::string_view clause, bool goes_on);
  /// What a name or a noun means.
  [[nodiscard]] Subjects meaning_of(std::string_view words, std::string_view predicate) const;
  /// What stands before the clause's 은 or 는.
  [[nodiscard]] Subjects subject_of(std::string_view clause) const;

  Facts facts_;
  const Nouns& nouns_;
  const Legend& legend_;
  Subjects last_;
};

}  // namespace judge
