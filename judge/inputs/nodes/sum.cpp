// Integers with a given total: `sum` and `range`.
#include <algorithm>

#include "inputs/drawing.hpp"
#include "inputs/ordering.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class SumNode : public Node {
 public:
  explicit SumNode(NodeReading& reading) : Node(reading), sets_position_(!reading.is_in_vector()) {
    auto& count = reading.length();
    set_length(count);
    // The total limits how many items there can be.
    count.is_late |= count.fixed.least < count.fixed.most;
    auto items = reading.items();
    item_ = &items.range();
    if (!item_->is_stated) reading.lacks("range");
    total_ = &reading.span({"sum", "sum(" + reading.name() + ")", integers_of(Scalar::int64),
                            [] { return say("a number, an expression or [least, most]"); }},
                           reading.find("sum"));
    if (item_->fixed.least > 0)
      count.reach.most = std::min(count.reach.most, total_->fixed.most / item_->fixed.least);
    ordering_ = Ordering(reading, nullptr);
    reading.outline().has_free_items = true;
  }

  [[nodiscard]] double weight(std::int64_t size, double /*letter*/) const override {
    return length()->at_size(size);
  }

 private:
  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto& items = value.get<List>();
    Exact total = 0;
    for (std::int64_t i = 0; i < std::ssize(items); ++i) {
      if (sets_position_) scope.positions[0] = i;
      const auto number = items[i].get<std::int64_t>();
      const Scope::Part item(scope, i);
      if (auto cause = item_->check(number, scope)) return cause;
      total += number;
    }
    if (const auto allowed = total_->allowed(scope); total < allowed.least || total > allowed.most)
      return scope.cause([&] {
        return say("{name} adds up to {total}, but its sum must be {range}", scope.name(), total,
                   spell_range(allowed));
      });
    return ordering_.check(items, scope);
  }

  /// The lengths at which items of that range can make the total, where they are not negative.
  static Integers lengths_for(Integers item, Integers total) {
    Integers lengths{0, greatest_length};
    if (item.least > 0) lengths.most = total.most / item.least;
    if (item.least >= 0 && item.most > 0 && total.least > 0)
      lengths.least = ((total.least - 1) / item.most) + 1;
    return lengths;
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto item = drawing.range_of(*item_);
    const auto total = drawing.range_of(*total_);
    const auto count = drawing.length(*length(), lengths_for(item, total));
    // Otherwise the first items take all that there is.
    const bool shares = drawing.chance(4, drawing.picker->shuffles()) > 0;
    std::vector<std::int64_t> numbers;
    {
      const Tape::Group each(drawing.tape);
      Range<Exact> left{total.least, total.most};
      for (auto rest = count - 1; rest >= 0; --rest) {
        const auto near = [&](Exact end) {
          return static_cast<std::int64_t>(std::clamp<Exact>(end, item.least, item.most));
        };
        const Integers open{near(left.least - (Exact{rest} * item.most)),
                            near(left.most - (Exact{rest} * item.least))};
        const auto share = near((2 * (left.most / (rest + 1))) - item.least + 1);
        const auto most = shares ? std::clamp(share, open.least, open.most) : open.most;
        numbers.push_back(
            drawing.integer(item_->site, {open.least, most}, spot.inner(count - 1 - rest)));
        left = {left.least - numbers.back(), left.most - numbers.back()};
      }
    }
    auto& items = made.data.emplace<List>();
    for (const auto i : drawing.order(count, drawing.picker->shuffles()))
      items.push_back({numbers[i]});
    ordering_.sort(items, drawing.scope);
    if (breach(made, drawing.scope)) drawing.spoil();
  }

  bool sets_position_;
  const Span* item_ = nullptr;
  const Span* total_ = nullptr;
  Ordering ordering_;
};

}  // namespace

NodePointer read_sum_node(NodeReading& reading) {
  const auto type = reading.type();
  if (type.depth != 1 || !type.is_integer() || !reading.is_kind("sum")) return nullptr;
  return std::make_unique<SumNode>(reading);
}

}  // namespace judge
