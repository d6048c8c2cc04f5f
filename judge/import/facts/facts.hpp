// What a statement has said so far. Every bound is a relation here, even one with a plain number.
#pragma once

#include "import/facts/keys.hpp"
#include "import/facts/layout.hpp"

namespace judge {

/// What a sentence speaks of: a parameter, its items `depth` levels down, or their length.
struct Subject {
  std::size_t parameter = 0;
  int depth = 0;
  bool is_length = false;
  std::optional<std::size_t> column;
  bool is_total = false;  ///< The sum of them all.

  bool operator==(const Subject&) const = default;
};
using Subjects = std::vector<Subject>;

/// `offset`, plus the value of a subject or of an operation, if there is one.
struct FactTerm {
  std::optional<Subject> subject;
  std::int64_t offset = 0;
  /// An operator or a function of `inputs`. Without operands, it is a literal.
  std::string operation;
  std::vector<FactTerm> operands;

  [[nodiscard]] bool is_number() const { return !subject && operation.empty(); }
};

inline FactTerm applied(std::string operation, std::vector<FactTerm> operands) {
  return {std::nullopt, 0, std::move(operation), std::move(operands)};
}

/// What is said of a list of edges.
struct Links {
  bool is_tree = false;
  bool is_connected = false;
  bool is_acyclic = false;
  bool is_simple = false;    ///< Two nodes have one edge at most.
  bool has_repeats = false;  ///< They may have several.
  bool has_no_loops = false;
  bool is_guessed = false;  ///< The flags promise more than the page does.

  bool operator==(const Links&) const = default;
};

/// One node of `inputs`. Whatever is empty has not been stated.
struct NodeDraft {
  std::optional<Integers> integers;
  std::optional<Range<double>> reals;
  std::vector<std::optional<Integers>> lengths;        ///< Outermost first.
  std::map<std::size_t, std::string> length_formulas;  ///< By level, in place of the range.
  std::vector<std::optional<Integers>> columns;
  Words alphabet;
  List choices;
  bool rectangular = false;
  std::vector<Relation> relations;
  std::vector<Relation> guessed_relations;
  std::vector<FactTerm> conditions;
  std::vector<FactTerm> guessed_conditions;
  std::optional<std::size_t> source;  ///< Its strings are taken from there.
  Links links;
  bool has_given_corners = false;  ///< The page says what a grid has in them.
  Keys counts;                     ///< Of a grid's cells.
  Keys keys;                       ///< Those that need no more work, such as "sorted".
  Keys item_keys;                  ///< The same, for each of its items.
  Words assumed;
};

/// Functions that add a fact return false if it makes no sense for the subject's type.
struct Facts {
  explicit Facts(const Layout& of);

  const Layout* layout;
  std::vector<NodeDraft> drafts;  ///< One for each of the layout's parameters.
  /// The statement's own names for lengths, columns and parts.
  std::map<std::string, Subject, std::less<>> aliases;

  /// How many parameters `solution` has.
  [[nodiscard]] std::size_t count() const { return layout->names.size(); }
  [[nodiscard]] Type type_of(const Subject& subject) const {
    return layout->signature.parameters[subject.parameter].type;
  }
  /// Each number or string of it.
  [[nodiscard]] Subject innermost(std::size_t i) const { return {i, type_of({i}).depth}; }
  /// A string that is compared with a number stands for its length, or for its time.
  [[nodiscard]] std::optional<Quantity> quantity_of(const Subject& subject) const;
  [[nodiscard]] Subject subject_of(const Quantity& quantity) const;
  /// A vector's or a string's length, or a number's value.
  [[nodiscard]] Quantity size_of(std::size_t parameter) const;
  /// Whether an input has just one value of it.
  [[nodiscard]] bool is_single(const Quantity& quantity) const;
  /// Whether the page has given it an upper bound.
  [[nodiscard]] bool is_bounded(const Quantity& quantity) const;

  /// All the examples' strings in that parameter.
  [[nodiscard]] Words example_strings(std::size_t parameter) const;
  /// From the least to the greatest value that it has in the examples.
  [[nodiscard]] std::optional<Integers> seen(const Quantity& quantity) const;
  /// Whether the examples keep to all of it, and it can be stated in problem.json.
  [[nodiscard]] bool are_sound() const;

  bool relate(FactTerm left, Operator op, FactTerm right, std::int64_t remainder = 0);
  /// Narrows any alphabet that it already has.
  bool allow_letters(std::size_t parameter, Words letters);
  bool make_rectangular(std::size_t parameter);
  /// No two of the subjects are equal: items, a column, a part, or a string's letters.
  bool make_distinct(const Subject& subject);
  bool make_sorted(const Subject& subject, bool ascends);
  /// From now on, the labels of this parameter's parts mean its own.
  void focus_on(std::size_t parameter);
  /// Marks a key as a guess.
  void assume(std::size_t parameter, const std::string& key);

  /// Keeps what `change` does to a copy, if it succeeds and the examples bear it out.
  template <class Change>
  bool attempt(Change change) {
    auto trial = *this;
    if (!change(trial) || !trial.are_sound()) return false;
    *this = std::move(trial);
    return true;
  }

 private:
  bool relate_plainly(const FactTerm& left, Operator op, const FactTerm& right,
                      std::int64_t remainder);
  bool add_relation(const Relation& relation);
  bool relate_total(const Subject& total, Operator op, const FactTerm& bound);
};

/// Its numbers or strings, at any depth.
List scalars_of(const Value& value);

}  // namespace judge
