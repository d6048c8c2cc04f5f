// Every valid input with the reference's answer, smallest first. It is computed once and cached.
// It stays text, since a sweep only has to parse the answers that differ.
#pragma once

#include "engine/core/built_problem.hpp"
#include "engine/sweep/input_classes.hpp"

namespace judge {

class AnswerTable {
 public:
  struct Row {
    std::string_view input;     ///< Canonical text.
    std::string_view expected;  ///< The line of an `Answer`.

    /// A case without a name.
    [[nodiscard]] Case parsed() const;
  };

  /// Empty if the rules do not enumerate.
  static std::optional<AnswerTable> of(const BuiltProblem& built, const ShowActivity& show = {});

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] Row row(std::size_t position) const;
  /// Rarest first.
  [[nodiscard]] std::vector<InputClass> classes() const;
  /// A spread of each class's members, the rare classes first.
  [[nodiscard]] const std::vector<std::uint32_t>& hard() const { return hard_; }

  /// On inputs that the rules list, but that are invalid and so left out.
  [[nodiscard]] const Messages& notes() const { return notes_; }

 private:
  explicit AnswerTable(std::string text);

  /// A line `INPUT \t EXPECTED \t SET` for each input; then a line that lists the sets of classes;
  /// then the hard positions, followed by any note.
  std::string text_;
  std::vector<std::uint32_t> starts_;  ///< Of each input's line, and of the line after the last.
  std::vector<std::uint32_t> hard_;
  Messages notes_;
};

}  // namespace judge
