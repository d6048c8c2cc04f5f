// Where a node finds its keys. A key that does not fit a vector passes down to its items, so one
// JSON object may give several nodes, and a node may take keys from several objects.
#pragma once

#include "inputs/draft.hpp"

namespace judge {

class NodeReading {
 public:
  /// Of columns, fields, alternatives and relations.
  static constexpr std::size_t most_parts = 64;

  static NodePointer parameter_node(ModelDraft& draft, std::size_t parameter, const Fields& stated);

  // The value at hand.
  [[nodiscard]] Type type() const { return type_; }
  /// As in `log[i].at`.
  [[nodiscard]] const Message& name() const { return name_; }
  /// The name of what the nearest JSON object is about, as in `log`.
  [[nodiscard]] const Message& subject() const { return layers_.back()->subject; }
  /// Whether it is the argument itself.
  [[nodiscard]] bool is_outermost() const { return is_plain_ && level_ == 0; }
  [[nodiscard]] bool is_item_of_argument() const { return level_ == 1; }
  [[nodiscard]] bool is_in_vector() const { return is_in_vector_; }
  /// Its slot in `Bounds`, if all of the parameter's values at this level share this node.
  [[nodiscard]] std::optional<Quantity> slot() const;
  [[nodiscard]] std::size_t parameter() const { return parameter_; }
  [[nodiscard]] bool is_parameter(const std::string& name) const {
    return std::ranges::count(draft_->model.signature.parameters, name, &Parameter::name) > 0;
  }
  [[nodiscard]] Outline& outline() const { return draft_->model.outlines[parameter_]; }
  [[nodiscard]] std::size_t open_rows() const { return rows_.size(); }

  // Keys. One that no node asks for is refused as unknown.
  /// Null if it is absent or null.
  const Value* find(const char* key);
  /// For a key that does not pass down.
  const Value* find_here(const char* key);
  /// Whether the key that names a kind of node is there. If it is assumed, so is the whole node.
  bool is_kind(const char* key);
  /// Whether a `lengths` has an entry for this level.
  [[nodiscard]] bool is_within_lengths() const;
  bool flag(const char* key);
  /// Which of the words it is, counted from 1; 0 if it is absent.
  int word(const char* key, const Words& words);
  /// Empty if it is absent.
  List list(const char* key, Scalar scalar, const LazyMessage& wanted);
  /// Its value, or its items if it is a list. There is at least one.
  std::span<const Value> one_or_more(const char* key);
  /// The object under the key, whose members are options of the same node. `finish` it.
  NodeReading options(const char* key);
  void finish() const;
  /// For one entry of a key's list, which `assumed` may name alone, as in "lengths[1]".
  [[nodiscard]] NodeReading entry(std::size_t index) const;
  [[nodiscard]] bool is_assumed(std::string_view key) const;
  [[nodiscard]] bool is_kind_assumed() const { return kind_ != nullptr && is_assumed(kind_); }
  [[noreturn]] void refuse(const char* key, const Message& cause) const;
  [[noreturn]] void refuse_value(const char* key, const Message& wanted) const;

  // Integers and expressions.
  struct SpanForm {
    const char* key;
    Message name;  ///< Of what it bounds, to say it in words. Empty to say nothing.
    Integers widest;
    LazyMessage wanted;  ///< A whole noun phrase.
    bool may_be_one = true;
  };
  /// From `[least, most]`, or from one number or expression. Null gives an unstated one.
  Span& span(const SpanForm& form, const Value* stated);
  /// From one number or expression.
  Span& number(const char* key, const Value& stated, const LazyMessage& wanted);
  /// The `range` of this value's integers.
  Span& range();
  enum class Need : std::uint8_t { needed, optional, only_checked };
  Span& length(Need need = Need::needed);
  /// The most items that the vector around this value may have.
  [[nodiscard]] std::int64_t longest_row() const { return longest_row_; }
  /// The rows or strings that this slot is the length of all have one length.
  void make_single(const Quantity& slot) const;
  /// Gives a draw a bound that follows from a structure.
  void imply(Span& span, Operator op, const std::string& expression);
  /// An expression for values of this type, such as `terms[i].kind`.
  const Formula& source(const char* key);
  Site site();
  /// Empty if it is unstated.
  const Alphabet& alphabet();

  // Inner nodes.
  /// The reading of this vector's items, with the keys that pass down.
  [[nodiscard]] NodeReading items() const;
  /// For `stated`, which is part of the key's value and adds to those keys.
  [[nodiscard]] NodePointer item_node(const char* key, const Value* stated, bool is_for_all) const;
  /// For `stated`, which is part of the key's value and takes no other keys.
  [[nodiscard]] NodePointer own_node(const char* key, const Value& stated, Type type,
                                     const Message& name) const;
  /// Reads the key's members into `fields`. Returns the conditions that name one of them.
  std::vector<Condition> read_fields(const char* key, std::vector<Field>& fields);

  // What the model learns.
  /// Describes a key in words.
  void describe(const char* key, const Message& text) const;
  /// Inputs cannot be drawn until the key is stated.
  void lacks(const char* key) const;
  void offer_shapes(std::span<const std::string_view> names) const;
  void set_distinct(bool is_distinct) { is_distinct_ = is_distinct; }

 private:
  /// One JSON object.
  struct Layer {
    Fields fields;
    int level;
    Message subject;
    std::size_t first_waiting;  ///< Of the expressions that it and its inner objects hold.
    Words asked;
    Words assumed;
    bool is_all_assumed = false;
  };

  NodeReading(ModelDraft& draft, std::size_t parameter);

  /// The nearest that has the key, or else the nearest.
  [[nodiscard]] Layer& layer_of(std::string_view key) const;
  void open(const Fields& fields);
  [[nodiscard]] Fields fields_in(const char* key, const Value& stated,
                                 const Message& subject) const;
  NodePointer node();
  NodePointer whole_node(const Fields& fields);
  void read_relations();
  WaitingExpression& wait_for(const char* key, const std::string& text);
  void add_end(Span& span, const char* key, Operator op, const std::string& text, bool is_implied);
  Span& stated_length(const Value* stated);

  ModelDraft* draft_;
  std::size_t parameter_;
  Type type_;
  Message name_;
  std::vector<std::shared_ptr<Layer>> layers_;  ///< The nearest comes last.
  std::vector<OpenRow> rows_;
  const char* kind_ = nullptr;
  std::optional<std::size_t> entry_;
  int level_ = 0;
  std::int64_t longest_row_ = greatest_length;
  std::size_t nesting_ = 0;
  bool is_plain_ = true;
  bool is_in_vector_ = false;
  bool is_distinct_ = false;
};

/// A number as it is, and an expression without its quotes.
std::string as_written(const Value& stated);

}  // namespace judge
