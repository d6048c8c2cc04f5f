// What `inputs` in problem.json comes to: a tree of nodes for each parameter, and what holds
// between them. docs/inputs.md describes the forms.
#pragma once

#include <deque>

#include "inputs/formula.hpp"
#include "inputs/node.hpp"

namespace judge {

/// A condition that no node states, and that is not plain enough for `Bounds`.
struct Condition {
  const Formula* formula;
  std::size_t parameter;  ///< That states it.
  bool is_assumed;
};

/// What is known of a parameter as a whole.
struct Outline {
  /// A condition that can be checked as each item is drawn, and the offset of its last item.
  using ItemCondition = std::pair<const Formula*, std::int64_t>;

  bool is_distinct = false;
  bool is_sorted = false;
  bool has_free_items = false;     ///< It is a vector or a string whose items are drawn one by one.
  bool can_be_rearranged = false;  ///< Its items may be put in any order.
  bool follows_size = false;       ///< A lone integer that bounds what a vector holds.
  std::vector<std::string_view> shapes;  ///< Those of its nodes' own.
  std::vector<ItemCondition> item_conditions;
};

struct InputModel {
  struct StatedRelation {
    Relation relation;
    bool is_assumed;
    bool is_implied;  ///< By a structure, which checks it in its own words.
  };

  /// The parameters, and then the answer if it has a node. `nodes` and `outlines` go with them.
  Signature signature;
  std::size_t parameter_count = 0;
  std::vector<NodePointer> nodes;
  std::vector<Outline> outlines;

  std::vector<StatedRelation> relations;
  std::vector<Condition> conditions;
  Bounds bounds;
  std::vector<std::size_t> order;  ///< Each parameter comes after those that it depends on.
  Messages unstated;               ///< What a draw lacks, such as `"range" of n`.

  // Nodes point into these.
  std::deque<Span> spans;
  std::deque<Formula> formulas;
  std::deque<Alphabet> alphabets;
  std::size_t site_count = 0;

  /// Null if the quantity has no slot in `bounds`. A column gives that of all the integers.
  [[nodiscard]] const Span* span_of(Quantity quantity) const {
    quantity.column.reset();
    const auto found = std::ranges::find(spans, std::optional(quantity), &Span::quantity);
    return found != spans.end() ? &*found : nullptr;
  }
};

}  // namespace judge
