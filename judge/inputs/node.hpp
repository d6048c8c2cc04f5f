// The constraints of a parameter are a tree of nodes. Each kind is a file in nodes/, and a line in
// nodes/table.inc. It reads its keys and says them in words when it is made, from a `NodeReading`.
#pragma once

#include <memory>
#include <span>

#include "inputs/span.hpp"

namespace judge {

class Drawing;
class Node;
class NodeReading;
using NodePointer = std::unique_ptr<Node>;

/// A named part of a row or of a formatted string.
struct Field {
  std::string name;
  NodePointer node;
};

/// The integers that a node can give, for a vector that must not repeat one.
struct IntegerStock {
  Integers range;
  std::int64_t step = 1;
  std::span<const Value> choices;
};

/// What one value may be. Values have the node's type.
class Node {
 public:
  explicit Node(const NodeReading& reading);
  virtual ~Node() = default;

  [[nodiscard]] Cause check(const Value& value, Scope& scope) const;
  /// Makes one pick or one group on the tape. Where no value fits, it spoils the drawing.
  void draw(Drawing& drawing, Spot spot, Value& made) const;

  /// About how many numbers a value has at this size of the input, if a letter counts as `letter`.
  [[nodiscard]] virtual double weight(std::int64_t /*size*/, double /*letter*/) const { return 1; }
  /// About how many different values it has; rather too few than too many. With a `column`, it is
  /// that of one number or letter at that position of a row.
  [[nodiscard]] virtual double variety(const Bounds& /*bounds*/,
                                       std::optional<std::size_t> /*column*/) const {
    return 1e9;
  }

  // For integers, and strings that stand for one.
  [[nodiscard]] virtual const Span* range() const { return nullptr; }
  [[nodiscard]] virtual std::optional<IntegerStock> stock(Drawing& /*drawing*/) const { return {}; }

  // For strings.
  /// The bytes that a valid one can have, even if assumptions fail.
  [[nodiscard]] virtual Integers widths() const { return {0, 4 * greatest_length}; }
  /// Whether it stands for a number, as a time does.
  [[nodiscard]] virtual bool is_numeric() const { return false; }
  [[nodiscard]] virtual std::optional<std::int64_t> number_of(std::string_view /*text*/) const {
    return {};
  }

  // For values with parts.
  /// The node of the item at this position, or of every item. Null if there is no such node.
  [[nodiscard]] virtual const Node* item(std::optional<std::size_t> /*position*/) const {
    return nullptr;
  }
  [[nodiscard]] virtual std::span<const Field> fields() const { return {}; }
  /// Null if the value lacks that field. The result may lie in `held`.
  virtual const Value* field_of(const Value& /*value*/, std::size_t /*field*/, Scope& /*scope*/,
                                Value& /*held*/) const {
    return nullptr;
  }
  /// False if the value lacks that field.
  virtual bool set_field(Value& /*value*/, std::size_t /*field*/, const Value& /*part*/,
                         Scope& /*scope*/) const {
    return false;
  }

  [[nodiscard]] Type type() const { return type_; }
  /// Null if it has none.
  [[nodiscard]] const Span* length() const { return length_; }
  /// For a string whose kind does not choose its length: one that does not fit is drawn again.
  void filter_by_length(const Span& length) {
    length_ = &length;
    is_filtered_ = true;
  }

 protected:
  /// The length is checked before `breach` is asked.
  void set_length(const Span& length) { length_ = &length; }

 private:
  [[nodiscard]] virtual Cause breach(const Value& value, Scope& scope) const = 0;
  virtual void make(Drawing& drawing, Spot spot, Value& made) const = 0;

  Type type_;
  bool is_assumed_;
  bool is_filtered_ = false;
  const Span* length_ = nullptr;
};

/// Each gives null if the value at hand is not of its kind.
#define NODE(name) NodePointer read_##name##_node(NodeReading& reading);
#include "inputs/nodes/table.inc"
#undef NODE

}  // namespace judge
