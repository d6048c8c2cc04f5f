// A vector whose items are drawn one by one.
#include <algorithm>
#include <unordered_set>

#include "inputs/drawing.hpp"
#include "inputs/ordering.hpp"
#include "inputs/reading.hpp"
#include "inputs/validity.hpp"
#include "inputs/value_set.hpp"

namespace judge {
namespace {

/// Hands out each integer of a stock once. For one that is taken, it gives a free choice, or the
/// first that is free at the nearer end.
class UnusedIntegers {
 public:
  explicit UnusedIntegers(IntegerStock stock) : stock_(stock) {}

  [[nodiscard]] bool has(std::int64_t integer) const { return !used_.contains(integer); }

  [[nodiscard]] std::size_t count_taken() const { return used_.size(); }

  std::int64_t take(std::int64_t wanted) {
    for (const auto& choice : stock_.choices) {
      if (!has(wanted)) wanted = choice.get<std::int64_t>();
    }
    auto& [least, most] = stock_.range;
    const auto has_room = [&] {
      return Exact{stock_.range.most} - stock_.range.least >= stock_.step;
    };
    while (has_room() && !has(least)) least += stock_.step;
    while (has_room() && !has(most)) most -= stock_.step;
    if (!has(wanted)) wanted = wanted / 2 - least / 2 <= most / 2 - wanted / 2 ? least : most;
    used_.insert(wanted);
    return wanted;
  }

 private:
  IntegerStock stock_;
  std::unordered_set<std::int64_t> used_;
};

class VectorNode final : public Node {
 public:
  explicit VectorNode(NodeReading& reading)
      : Node(reading), parameter_(reading.parameter()), is_outermost_(reading.is_outermost()) {
    auto& count = reading.length();
    set_length(count);
    site_ = count.site;
    has_slots_ = count.quantity && type().depth == 1 && type().is_integer();
    sets_position_ = !reading.is_in_vector();
    if (is_outermost_)
      reading.outline().has_free_items = reading.outline().can_be_rearranged = true;

    const auto* distinct = reading.find_here("distinct");
    reading.set_distinct(type().levels() == 1 && distinct != nullptr &&
                         as_written(*distinct) == "true");
    read_items(reading);
    ordering_ = Ordering(reading, item(std::nullopt));
    if (ordering_.is_distinct()) count.room = [this](const Bounds& bounds) { return room(bounds); };
    if (type().levels() > 1) read_rectangular(reading);
    if (is_outermost_ && (ordering_.is_sorted() || items_.size() > 1))
      reading.outline().can_be_rearranged = false;
  }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    return length()->at_size(size) * items_.front()->weight(size, letter);
  }

  [[nodiscard]] double variety(const Bounds& bounds,
                               std::optional<std::size_t> column) const override {
    if (column) return items_.front()->variety(bounds, column);
    double rows = 1;
    for (std::size_t i = 0;
         i < static_cast<std::size_t>(std::min<std::int64_t>(length()->most(bounds), 32)); ++i)
      rows = std::min(rows * item(i)->variety(bounds, i), 1e9);
    return rows;
  }

  [[nodiscard]] const Node* item(std::optional<std::size_t> position) const override {
    return position || items_.size() == 1 ? items_[position.value_or(0) % items_.size()].get()
                                          : nullptr;
  }

 private:
  static constexpr int most_tries = 100;

  /// What a vector of distinct items has so far.
  struct Taken {
    ValueSet keys;
    std::optional<UnusedIntegers> integers;
  };

  void read_items(NodeReading& reading) {
    if (reading.find_here("items") == nullptr) {
      items_.push_back(reading.item_node("items", nullptr, true));
      return;
    }
    const auto stated = reading.one_or_more("items");
    for (const auto& each : stated)
      items_.push_back(reading.item_node("items", &each, stated.size() == 1));
  }

  void read_rectangular(NodeReading& reading) {
    is_rectangular_ = reading.flag("rectangular");
    assumes_rectangular_ = reading.is_assumed("rectangular");
    if (!is_rectangular_) return;
    reading.describe("rectangular", say("{name} has rows of one length", reading.name()));
    if (is_outermost_) reading.make_single({parameter_, 1});
  }

  [[nodiscard]] std::int64_t room(const Bounds& bounds) const {
    const auto& first = *items_.front();
    double keys = ordering_.key_parts().empty() ? first.variety(bounds, std::nullopt) : 1;
    for (const auto part : ordering_.key_parts()) {
      keys *= first.fields().empty() ? first.variety(bounds, part)
                                     : first.fields()[part].node->variety(bounds, std::nullopt);
    }
    return static_cast<std::int64_t>(std::min(keys, 1e9));
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto& items = value.get<List>();
    for (std::int64_t i = 0; i < std::ssize(items); ++i) {
      if (sets_position_) scope.positions[0] = i;
      scope.column = i;
      const Scope::Part part(scope, i);
      if (auto cause = item(i)->check(items[i], scope)) return cause;
    }
    if (is_rectangular_ && (scope.heeds_assumptions || !assumes_rectangular_)) {
      for (Scope::Part row(scope, 1); row.index < std::ssize(items); ++row.index) {
        if (length_of(items[row.index]) != length_of(items[0]))
          return scope.cause([&] {
            return say("{name} has length {length}, but must have {wanted}, like the first row",
                       scope.name(), length_of(items[row.index]), length_of(items[0]));
          });
      }
    }
    return ordering_.check(items, scope);
  }

  /// Whether the last item keeps to all that can be checked so far, but for `distinct`.
  [[nodiscard]] bool is_sound(Drawing& drawing, const List& items) const {
    if (drawing.is_spoiled) return false;
    if (is_rectangular_ && length_of(items.back()) != length_of(items.front())) return false;
    if (!is_outermost_ || ordering_.is_sorted()) return true;
    return std::ranges::all_of(
        drawing.model.outlines[parameter_].item_conditions, [&](const auto& condition) {
          return condition.first->holds_at(std::ssize(items) - 1 - condition.second, drawing.scope);
        });
  }

  /// Makes the last item a sound integer that is not taken. False if none is left.
  bool take_unused(Drawing& drawing, List& items, UnusedIntegers& unused) const {
    drawing.is_spoiled = false;
    while (true) {
      const auto before = unused.count_taken();
      items.back().data = unused.take(items.back().get<std::int64_t>());
      if (is_sound(drawing, items)) return true;
      if (unused.count_taken() > before && drawing.may_try_again()) continue;
      drawing.spoil();
      return false;
    }
  }

  bool is_new(const Value& made, Taken& taken, Scope& scope) const {
    Value held;
    return !ordering_.is_distinct() || taken.keys.insert(*ordering_.key_of(made, scope, held));
  }

  /// False if no new item was found.
  bool draw_last_item(Drawing& drawing, Spot spot, List& items, Taken& taken) const {
    const Setting picker(drawing.picker, drawing.picker);
    auto& made = items.back();
    for (int tries = 0;; ++tries) {
      drawing.is_spoiled = false;
      item(spot.index)->draw(drawing, spot, made);
      const bool can_be_mended = taken.integers && !drawing.is_spoiled;
      drawing.is_spoiled = !is_sound(drawing, items);
      if (tries == most_tries) return false;
      if (can_be_mended && (tries >= 3 || drawing.tape.replays() ||
                            (!drawing.is_spoiled && taken.integers->has(made.get<std::int64_t>()))))
        return take_unused(drawing, items, *taken.integers);
      if (!taken.integers && !drawing.is_spoiled && is_new(made, taken, drawing.scope)) return true;
      if (drawing.tape.replays() || (drawing.is_spoiled && !drawing.may_try_again())) return false;
      drawing.tape.undo();
      made = {};
      if (tries > 1 && !taken.integers) drawing.picker = &drawing.picker->fallback();
    }
  }

  void draw_items(Drawing& drawing, Spot spot, std::int64_t count, List& items) const {
    const bool was_spoiled = drawing.is_spoiled;
    Taken taken;
    if (ordering_.is_distinct() && items_.size() == 1) {
      if (const auto stock = items_.front()->stock(drawing)) taken.integers.emplace(*stock);
    }
    items.reserve(count);
    for (std::int64_t i = 0; i < count; ++i) {
      const auto position = std::ssize(items);
      if (sets_position_) drawing.scope.positions[0] = position;
      items.emplace_back();
      if (draw_last_item(drawing, spot.inner(position), items, taken)) continue;
      // A shorter list may still be valid, and one with this item never is.
      items.pop_back();
      if (!drawing.tape.replays()) break;
    }
    drawing.is_spoiled |= was_spoiled;
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto count = drawing.length(*length());
    const Tape::Group each(drawing.tape);
    std::optional<Bounds> row;
    if (has_slots_ && drawing.bounds.has_column({parameter_, std::nullopt, 0}))
      row = drawing.bounds;
    const Setting row_bounds(drawing.row_bounds, row ? &*row : nullptr);
    auto& items = made.data.emplace<List>();
    draw_items(drawing, spot, count, items);
    ordering_.sort(items, drawing.scope);

    if (!is_outermost_ || !drawing.model.outlines[parameter_].can_be_rearranged) return;
    const auto wanted = drawing.picker->arrangement(site_);
    if (wanted != Arrangement::sorted && wanted != Arrangement::reversed) return;
    const auto positions = sorted_positions(items, wanted == Arrangement::reversed);
    put_in_order(items, positions);
    drawing.tape.reorder(positions);
  }

  std::size_t parameter_;
  bool is_outermost_;
  Site site_;
  bool has_slots_ = false;
  bool sets_position_ = false;
  bool is_rectangular_ = false;
  bool assumes_rectangular_ = false;
  std::vector<NodePointer> items_;  ///< They take turns.
  Ordering ordering_;
};

}  // namespace

NodePointer read_vector_node(NodeReading& reading) {
  return reading.type().depth > 0 ? std::make_unique<VectorNode>(reading) : nullptr;
}

}  // namespace judge
