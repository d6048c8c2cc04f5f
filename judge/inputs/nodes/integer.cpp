// An integer: `range`, `choices` and `columns`.
#include <algorithm>

#include "inputs/drawing.hpp"
#include "inputs/nodes/choices.hpp"

namespace judge {
namespace {

class IntegerNode : public Node {
 public:
  explicit IntegerNode(NodeReading& reading)
      : Node(reading), range_(reading.range()), choices_(reading) {
    range_.quantity = reading.slot();
    range_.is_single = reading.is_outermost();
    if (reading.is_in_vector()) read_columns(reading);
    if (!choices_.values().empty()) {
      const auto [least, most] = std::ranges::minmax(
          choices_.values(), {}, [](const Value& choice) { return choice.get<std::int64_t>(); });
      range_.reach = range_.reach.within({least.get<std::int64_t>(), most.get<std::int64_t>()});
    } else if (!range_.is_stated &&
               (columns_.empty() || !std::ranges::all_of(columns_, &Span::is_stated) ||
                reading.longest_row() > std::ssize(columns_))) {
      reading.lacks("range");
    }
  }

  [[nodiscard]] const Span* range() const override { return &range_; }

  [[nodiscard]] double variety(const Bounds& bounds,
                               std::optional<std::size_t> column) const override {
    if (!choices_.values().empty()) return static_cast<double>(choices_.values().size());
    if (!range_.quantity) return static_cast<double>(width_of(span_at(column).reach));
    const Quantity quantity{range_.quantity->parameter, std::nullopt, column};
    const auto count = ((width_of(bounds.of(quantity)) - 1) / bounds.step_of(quantity)) + 1;
    return static_cast<double>(count) * (column && bounds.is_entangled(quantity) ? 0.6 : 1);
  }

  [[nodiscard]] std::optional<IntegerStock> stock(Drawing& drawing) const override {
    const auto step = range_.quantity ? drawing.bounds.step_of(*range_.quantity) : 1;
    return IntegerStock{drawing.range_of(range_), step, choices_.values()};
  }

 private:
  void read_columns(NodeReading& reading) {
    const auto* stated = reading.find("columns");
    if (stated == nullptr) return;
    const auto wanted = [] {
      return say("a list of up to {most} ranges, as in [[1, 9], null]", NodeReading::most_parts);
    };
    if (stated->as<List>() == nullptr || stated->get<List>().size() > NodeReading::most_parts)
      reading.refuse_value("columns", wanted());
    // Only a string has a name in words, so this one is the same in both languages.
    const auto& name = reading.name().english();
    const auto row = name.substr(0, name.rfind('['));
    for (const auto& ends : stated->get<List>()) {
      const auto column = columns_.size();
      auto& span = reading.entry(column).span({"columns", fmt::format("{}[{}]", row, column),
                                               integers_of(type().scalar), wanted, false},
                                              &ends);
      span.reach = span.reach.within(range_.fixed);
      if (range_.quantity) span.quantity = {range_.quantity->parameter, std::nullopt, column};
      columns_.push_back(&span);
    }
    if (type().depth == 0 && reading.is_item_of_argument())
      reading.outline().can_be_rearranged &= columns_.empty();
  }

  [[nodiscard]] const Span& span_at(std::optional<std::size_t> column) const {
    return column && *column < columns_.size() ? *columns_[*column] : range_;
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto number = value.get<std::int64_t>();
    if (auto cause = range_.check(number, scope)) return cause;
    if (auto cause = choices_.check(value, scope)) return cause;
    return scope.column < std::ssize(columns_) ? columns_[scope.column]->check(number, scope)
                                               : std::nullopt;
  }

  std::int64_t pick(Drawing& drawing, const Site& site, Integers range, Spot spot) const {
    const auto& choices = choices_.values();
    if (choices.empty()) return drawing.integer(site, range, spot);
    const auto first = drawing.option(site, std::ssize(choices), spot);
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const auto choice = choices[(first + i) % choices.size()].get<std::int64_t>();
      if (range.holds(choice)) return choice;
    }
    return range.least;
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const auto& own = span_at(spot.index);
    auto* const row = range_.quantity ? drawing.row_bounds : nullptr;
    const Quantity column{range_.quantity.value_or(Quantity{}).parameter, std::nullopt, spot.index};
    const bool is_column = row != nullptr && row->has_column(column);
    auto window = is_column ? row->of(column) : integers_of(Scalar::int64);
    if (&own != &range_) window = own.narrowed(window.within(own.reach), drawing.scope);
    // A column's range in the row takes the place of the common one, which may be narrower.
    auto range = is_column ? range_.narrowed(window, drawing.scope) : Integers{1, 0};
    if (range.is_empty()) range = drawing.range_of(range_, window);

    auto number = pick(drawing, own.site, range, spot);
    if (is_column) {
      if (row->is_entangled(column)) number = row->settle(column, number);
    } else if (const auto& slot = range_.quantity) {
      number =
          range_.is_single ? drawing.bounds.settle(*slot, number) : drawing.fitted(*slot, number);
    }
    made.data = number;
  }

  Span& range_;
  Choosing choices_;
  std::vector<const Span*> columns_;
};

}  // namespace

NodePointer read_integer_node(NodeReading& reading) {
  return reading.type().is_integer() ? std::make_unique<IntegerNode>(reading) : nullptr;
}

}  // namespace judge
