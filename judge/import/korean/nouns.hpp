// Older statements say "작업 속도는 100 이하" and name no parameter. This finds the one they mean.
#pragma once

#include "import/facts/facts.hpp"

namespace judge {

/// For each parameter, the words with which the sentences introduce it or say what it is.
Words descriptions_in(const Words& sentences, const Layout& layout);

class Nouns {
 public:
  /// The story's sentences introduce the parameters, as in "가격이 담긴 배열 prices".
  Nouns(const Words& story, Facts facts) : story_(story), facts_(std::move(facts)) {}

  /// From now on, a noun may also mean the only thing that these facts leave unbounded.
  void allow_elimination(Facts facts);

  /// Empty where there is a doubt. `predicate` is what is said of the noun. `topic` is what the
  /// page spoke of last, which settles a tie.
  [[nodiscard]] Subjects subjects_called(std::string_view noun, std::string_view predicate,
                                         const Subjects& topic) const;
  /// The columns or parts whose labels share their last word with the noun.
  [[nodiscard]] Subjects labelled(std::string_view noun, const Subjects& topic) const;

 private:
  /// The parameters whose descriptions share the most with these words.
  [[nodiscard]] Subjects best_described(const Words& stems, bool wants_letters,
                                        const Subjects& topic) const;
  [[nodiscard]] Subjects called_as_grid(std::string_view noun, std::string_view predicate,
                                        const Subjects& topic) const;
  [[nodiscard]] Subjects called_by_type(std::string_view noun, std::string_view predicate,
                                        const Subjects& topic) const;
  [[nodiscard]] Subjects introduced_as(std::string_view noun) const;
  [[nodiscard]] Subjects described_as(std::string_view noun, std::string_view predicate,
                                      const Subjects& topic) const;
  /// The length that the story calls `letter`, as in "N개의 스티커".
  [[nodiscard]] Subjects counted_by(std::string_view letter) const;
  [[nodiscard]] Subjects left_open(std::string_view noun, std::string_view predicate) const;

  const Words& story_;
  Facts facts_;
  bool eliminates_ = false;
};

}  // namespace judge
