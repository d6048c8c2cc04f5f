// A problem's rules: its rules file where that has a say, and problem.json otherwise.
#pragma once

#include <span>

#include "engine/core/built_problem.hpp"
#include "exec/session.hpp"
#include "inputs/tape.hpp"
#include "model/results.hpp"

namespace judge {

/// Some of the inputs that the rules enumerate.
struct ListedPage {
  Words valid;
  std::size_t refused = 0;
  Message first_refusal;  ///< The input, and why it is invalid.
};

/// What is wrong with an answer. An empty diagnosis accepts it.
struct Mistake {
  std::string diagnosis;
  Message message;
};

/// A text of the rules. One that judge/say.hpp made is filled in, and any other stays as it is.
Message text_of_rules(const std::string& text);

/// Belongs to one thread. Starts the rules' process on first need. Inputs must be well typed.
class Rules {
 public:
  explicit Rules(const BuiltProblem& built) : built_(built) {}

  /// Why the input is invalid, if it is.
  std::optional<Message> objection(const List& input);
  /// The same, by the rules file alone.
  std::optional<Message> own_objection(const List& input);
  bool has_own_validate(const List& valid) { return call("validate", valid).has_value(); }
  /// For each input, as canonical text, the classes that it belongs to.
  std::vector<Words> classify(std::span<const std::string_view> inputs);
  /// Empty if the rules do not enumerate.
  std::optional<ListedPage> enumerate(std::size_t skip, std::size_t count);
  /// It may be invalid. Throws if neither the rules nor problem.json say how to draw one.
  List generate(std::uint64_t seed, int size);
  /// Makes the recipe's input, and notes the choices in `made`. Empty if that fails.
  std::optional<List> record(const LargeInput& recipe, Record& made);
  /// The same, from an edit of those choices.
  std::optional<List> replay(const LargeInput& recipe, const Record& played, Record& made);
  /// Those in which large inputs can be made.
  Words shapes();

  /// `actual` may be anything. Its numbers are given the representation of the answer's type.
  Mistake check(const Case& asked, Value& actual);
  /// Whether the rules file judges answers, and so may accept several. The case has an answer.
  bool has_own_check(const Case& answered);
  ShownBoard explain(const List& input, const Value& expected);
  ShownBoard contrast(const List& input, const Value& expected, Value actual);

 private:
  bool has_own_generate();
  /// Empty where the rules file has no such function.
  std::optional<Value> call(const char* function, const List& arguments);
  Exchange ask(const char* function, std::span<const std::string_view> argument_lists);

  const BuiltProblem& built_;
  std::unique_ptr<Session> session_;
};

}  // namespace judge
