// Finds a clause's subject, and adds what is said of it to the facts.
#pragma once

#include "import/korean/facts.hpp"
#include "import/korean/nouns.hpp"
#include "import/korean/phrase.hpp"

namespace judge {

/// A function that returns false has added no fact that the examples contradict.
class ClauseReader {
 public:
  ClauseReader(Facts facts, const Nouns& nouns) : facts_(std::move(facts)), nouns_(nouns) {}

  /// One that `goes_on` from an earlier clause of its sentence may leave its subject out.
  bool read(std::string_view clause, bool goes_on);
  bool read_about(Subjects subjects, Phrase predicate);

  [[nodiscard]] const Facts& facts() const { return facts_; }
  [[nodiscard]] bool names_a_parameter(std::string_view text) const;

 private:
  bool keep(Facts trial, Subjects subjects);
  bool read_chain(Phrase phrase);
  /// Keeps the links that can be read, as `k < 9` in `n / 2 ≤ k < 9`.
  void salvage_chain(std::string_view clause);
  /// "i ≠ j이면 a[i] ≠ a[j]입니다"
  bool read_unequal_items(Phrase phrase);
  bool read_named(Subjects subjects, Phrase rest);
  bool read_implied(Phrase phrase, bool goes_on);
  bool read_described(std::string_view clause);

  Facts facts_;
  const Nouns& nouns_;
  Subjects last_;
};

}  // namespace judge
