#include "inputs/bounds.hpp"

#include <algorithm>
#include <numeric>

namespace judge {
namespace {

bool is_fixed(Integers range) { return range.least == range.most; }

/// Narrows ranges, and remembers whether any changed or became empty.
struct Narrowing {
  bool changed = false;
  bool failed = false;

  void keep(Integers& range, Exact least, Exact most) {
    least = std::max<Exact>(least, range.least);
    most = std::min<Exact>(most, range.most);
    failed |= least > most;
    if (failed) return;
    changed |= least != range.least || most != range.most;
    range = {static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)};
  }

  void exclude(Integers& range, Exact value) {
    if (range.least == value) keep(range, value + 1, range.most);
    if (range.most == value) keep(range, range.least, value - 1);
  }

  void keep_multiples(Integers& range, Exact step, Exact remainder) {
    const auto floor = [&](Exact value) {
      return value - ((((value - remainder) % step) + step) % step);
    };
    keep(range, floor(range.least + step - 1), floor(range.most));
  }

  void apply(Integers& left, Operator op, Integers& right, Exact offset, Exact remainder) {
    if (op == Operator::at_most || op == Operator::equal) {
      keep(left, left.least, right.most + offset);
      keep(right, left.least - offset, right.most);
    }
    if (op == Operator::at_least || op == Operator::equal) {
      keep(left, right.least + offset, left.most);
      keep(right, right.least, left.most - offset);
    }
    if (op == Operator::unequal) {
      if (is_fixed(right)) exclude(left, right.least + offset);
      if (is_fixed(left)) exclude(right, left.least - offset);
    }
    if (op == Operator::multiple_of) {
      keep(right, 1 - offset, left.least > 0 && remainder == 0 ? left.most - offset : right.most);
      if (!failed && is_fixed(right)) keep_multiples(left, right.least + offset, remainder);
    }
  }
};

}  // namespace

std::int64_t width_of(Integers range) {
  return static_cast<std::int64_t>(
      std::min<Exact>(Exact{range.most} - range.least + 1, integers_of(Scalar::int64).most));
}

Bounds::Bounds(const std::vector<Slot>& slots, const std::vector<Relation>& relations)
    : ranges_(1) {
  const auto graph = std::make_shared<Graph>(Graph{{Quantity{SIZE_MAX}}});
  graph_ = graph;
  for (const auto& [quantity, range] : slots) {
    graph->quantities.push_back(quantity);
    ranges_.push_back({range.least, std::max(range.least, range.most)});
    possible_ &= !range.is_empty();
  }
  for (const auto& relation : relations) add_links(*graph, relation);
  possible_ = narrow(ranges_) && possible_;
}

void Bounds::add_links(Graph& graph, const Relation& relation) const {
  // What holds for all of a parameter's integers holds for each of its columns.
  const auto slots_of = [&](const Quantity& side) {
    std::vector<std::size_t> slots;
    for (std::size_t slot = 0; slot < graph.quantities.size(); ++slot) {
      auto quantity = graph.quantities[slot];
      if (!side.column) quantity.column.reset();
      if (quantity == side) slots.push_back(slot);
    }
    return slots;
  };
  for (const auto left : slots_of(relation.left)) {
    for (const auto right : slots_of(relation.right.value_or(graph.quantities.front())))
      graph.links.push_back({left, relation.op, right, relation.offset, relation.remainder});
  }
}

std::size_t Bounds::slot_of(const Quantity& quantity) const {
  const auto& all = graph_->quantities;
  const auto found = std::ranges::find(all, quantity);
  if (found != all.end()) return found - all.begin();
  return quantity.column ? slot_of({quantity.parameter}) : 0;
}

bool Bounds::narrow(std::vector<Integers>& ranges) const {
  // Only a contradiction such as a < b < a goes on narrowing for longer.
  for (auto rounds = (2 * ranges.size()) + 16; rounds > 0; --rounds) {
    Narrowing narrowing;
    for (const auto& link : graph_->links)
      narrowing.apply(ranges[link.left], link.op, ranges[link.right], link.offset, link.remainder);
    if (narrowing.failed || !narrowing.changed) return !narrowing.failed;
  }
  return false;
}

std::int64_t Bounds::step_of(const Quantity& quantity) const {
  const auto slot = slot_of(quantity);
  std::int64_t step = 1;
  for (const auto& link : graph_->links) {
    if (link.left != slot || link.op != Operator::multiple_of || !is_fixed(ranges_[link.right]))
      continue;
    const auto factor = std::max<std::int64_t>(ranges_[link.right].least + link.offset, 1);
    const auto common = Exact{step} / std::gcd(step, factor) * factor;
    if (common <= integers_of(Scalar::int64).most) step = static_cast<std::int64_t>(common);
  }
  return step;
}

bool Bounds::is_entangled(const Quantity& quantity) const {
  const auto slot = slot_of(quantity);
  return std::ranges::any_of(graph_->links, [&](const Link& link) {
    return (link.left == slot || link.right == slot) &&
           (link.op == Operator::unequal || link.op == Operator::multiple_of ||
            !is_fixed(ranges_[link.left == slot ? link.right : link.left]));
  });
}

std::int64_t Bounds::settle(const Quantity& quantity, std::int64_t wanted) {
  constexpr int most_tries = 20'000;
  const auto slot = slot_of(quantity);
  const auto range = ranges_[slot];
  wanted = std::clamp(wanted, range.least, range.most);
  if (possible_ && (is_fixed(range) || !is_entangled(quantity))) {
    ranges_[slot] = {wanted, wanted};
    return wanted;
  }
  const Exact step = step_of(quantity);
  const auto start = wanted - ((Exact{wanted} - range.least) % step);
  const auto tries = std::min<Exact>(most_tries, 2 * Exact{width_of(range)});
  for (int attempt = 0; possible_ && attempt <= tries; ++attempt) {
    // Outward from the start. The least value is the last resort.
    auto value = start + (step * (attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2));
    if (attempt == tries) value = range.least;
    if (value < range.least || value > range.most) continue;
    auto trial = ranges_;
    trial[slot].least = trial[slot].most = static_cast<std::int64_t>(value);
    if (!narrow(trial)) continue;
    ranges_ = std::move(trial);
    return static_cast<std::int64_t>(value);
  }
  possible_ = false;
  return wanted;
}

}  // namespace judge
