// Older statements say "작업 속도는 100 이하" and name no parameter. This finds the one they mean.
#pragma once

#include "import/korean/facts.hpp"

namespace judge {

class Nouns {
 public:
  /// The story's sentences introduce the parameters, as in "가격이 담긴 배열 prices".
  Nouns(const Words& story, Facts facts) : story_(story), facts_(std::move(facts)) {}

  /// From now on, a noun may also mean the only thing that these facts leave unbounded.
  void allow_elimination(Facts facts);

  /// Empty where there is a doubt. `predicate` is what is said of the noun.
  [[nodiscard]] Subjects subjects_called(std::string_view noun, std::string_view predicate) const;

 private:
  [[nodiscard]] Subjects called_by_type(std::string_view noun, std::string_view predicate) const;
  [[nodiscard]] Subjects introduced_as(std::string_view noun) const;
  [[nodiscard]] Subjects left_open(std::string_view noun, std::string_view predicate) const;
  [[nodiscard]] bool is_bounded(const Quantity& quantity) const;

  const Words& story_;
  Facts facts_;
  bool eliminates_ = false;
};

}  // namespace judge
