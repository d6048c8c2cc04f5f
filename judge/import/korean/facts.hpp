// What a statement has said so far. Every bound is a relation here, even one with a plain number.
#pragma once

#include <map>

#include "model/problem.hpp"

namespace judge {

/// What a sentence speaks of: a parameter, its items `depth` levels down, or their length.
struct Subject {
  std::size_t parameter = 0;
  int depth = 0;
  bool is_length = false;
  std::optional<std::size_t> column;

  bool operator==(const Subject&) const = default;
};
using Subjects = std::vector<Subject>;

/// A subject's value plus `offset`, or `offset` alone.
struct Term {
  std::optional<Subject> subject;
  std::int64_t offset = 0;
};

/// Functions that add a fact return false if it makes no sense for the subject's type.
struct Facts {
  const Signature* signature = nullptr;
  const std::vector<Case>* examples = nullptr;
  std::vector<Constraint> constraints;
  /// The statement's own names for lengths and columns.
  std::map<std::string, Subject, std::less<>> aliases;

  [[nodiscard]] Type type_of(const Subject& subject) const {
    return signature->parameters[subject.parameter].type;
  }
  /// A string that is compared with a number stands for its length.
  [[nodiscard]] std::optional<Quantity> quantity_of(const Subject& subject) const;
  /// All the examples' strings in that parameter.
  [[nodiscard]] Words example_strings(std::size_t parameter) const;
  /// From the least to the greatest value that it has in the examples.
  [[nodiscard]] std::optional<Integers> seen(const Quantity& quantity) const;
  [[nodiscard]] bool examples_keep_to(const std::vector<Constraint>& tried) const;
  /// Whether the examples keep to all of it, and it can be stated in problem.json.
  [[nodiscard]] bool are_sound() const;

  bool relate(Term left, Operator op, Term right, std::int64_t remainder = 0);
  /// Narrows any alphabet that it already has.
  bool allow_letters(std::size_t parameter, Words letters);
  bool make_rectangular(std::size_t parameter);
  /// Marks a key as a guess.
  void assume(std::size_t parameter, const std::string& key);
};

}  // namespace judge
