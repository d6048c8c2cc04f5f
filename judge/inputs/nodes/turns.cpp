// A field that goes round a list of values for each key, as each car goes in, out and in again:
// `turns`.
#include <algorithm>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"
#include "inputs/value_set.hpp"
#include "model/order.hpp"

namespace judge {
namespace {

class TurnsNode : public Node {
 public:
  explicit TurnsNode(NodeReading& reading) : Node(reading) {
    // What is assumed of the turns is not assumed of the vector.
    is_guess_ = reading.is_assumed("turns");
    auto options = reading.options("turns");
    vector_ = read_vector_node(reading);
    set_length(*vector_->length());
    row_ = vector_->item(std::nullopt);
    field_ = field_named(options, "field");
    key_ = field_named(options, "per");
    const auto wanted = [] {
      return say(R"(the field's values in their order, as in ["IN", "OUT"])");
    };
    values_ = options.list("values", row_->fields()[field_].node->type().scalar, wanted);
    if (values_.empty())
      options.refuse(
          "values",
          say(R"("values" must be the field's values in their order, as in ["IN", "OUT"])"));
    options.finish();
    reading.describe("turns",
                     say("for each {key}, {field} goes round {values}", row_->fields()[key_].name,
                         row_->fields()[field_].name, to_text(values_, ", ")));
    reading.outline().can_be_rearranged = false;
  }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    return vector_->weight(size, letter);
  }
  [[nodiscard]] const Node* item(std::optional<std::size_t> /*position*/) const override {
    return row_;
  }

 private:
  /// How many turns each key has had.
  struct Rounds {
    ValueSet keys;
    std::vector<std::size_t> counts;
  };

  std::size_t field_named(NodeReading& options, const char* key) const {
    const auto fields = row_ != nullptr ? row_->fields() : std::span<const Field>();
    const auto* name = options.find(key);
    const auto found =
        std::ranges::find(fields, name != nullptr ? as_written(*name) : "", &Field::name);
    if (found == fields.end())
      options.refuse(key,
                     say(R"({key} in "turns" must name a field of "row" or "format")", quote(key)));
    return found - fields.begin();
  }

  /// Null if the item has no key.
  std::size_t* count_for(const Value& item, Rounds& rounds, Scope& scope) const {
    Value held;
    const auto* key = row_->field_of(item, key_, scope, held);
    if (key == nullptr) return nullptr;
    const auto number = rounds.keys.add(*key);
    rounds.counts.resize(rounds.keys.size());
    return &rounds.counts[number];
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    if (auto cause = vector_->check(value, scope)) return cause;
    if (is_guess_ && !scope.heeds_assumptions) return std::nullopt;
    Rounds rounds;
    const auto& items = value.get<List>();
    for (std::int64_t i = 0; i < std::ssize(items); ++i) {
      const Scope::Part item(scope, i);
      Value held;
      const auto* found = row_->field_of(items[i], field_, scope, held);
      auto* count = found != nullptr ? count_for(items[i], rounds, scope) : nullptr;
      if (count == nullptr) continue;
      if (const auto& due = values_[(*count)++ % values_.size()]; !are_equal(*found, due))
        return scope.cause([&] {
          return say("{name} is {value}, but it is the turn of {due} for that {key}", scope.name(),
                     preview(items[i]), preview(due), printable(row_->fields()[key_].name));
        });
    }
    return std::nullopt;
  }

  /// The turns are known only once the items are in order, so they are filled in afterwards.
  void make(Drawing& drawing, Spot spot, Value& made) const override {
    vector_->draw(drawing, spot, made);
    auto& scope = drawing.scope;
    Rounds rounds;
    List kept;
    for (auto& item : std::get<List>(made.data)) {
      auto* count = count_for(item, rounds, scope);
      if (count != nullptr &&
          row_->set_field(item, field_, values_[*count % values_.size()], scope)) {
        if (!spot.is_inside) scope.positions[0] = std::ssize(kept);
        if (row_->check(item, scope)) continue;
        ++*count;
      }
      kept.push_back(std::move(item));
    }
    made.data = std::move(kept);
    if (vector_->check(made, scope)) drawing.spoil();
  }

  bool is_guess_;
  NodePointer vector_;
  const Node* row_ = nullptr;
  std::size_t field_ = 0;
  std::size_t key_ = 0;
  List values_;
};

}  // namespace

NodePointer read_turns_node(NodeReading& reading) {
  if (reading.type().depth == 0 || reading.find_here("turns") == nullptr) return nullptr;
  return std::make_unique<TurnsNode>(reading);
}

}  // namespace judge
