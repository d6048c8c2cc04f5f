// What the relations leave open for each length and integer, as values are chosen one by one.
// Most relations are differences, so narrowing the ranges' ends is enough to avoid a dead end.
#pragma once

#include <memory>

#include "model/constraint.hpp"

namespace judge {

/// Holds any sum or product of two values.
using Exact = __int128;

/// How many values it holds, or the greatest `int64_t` if that is less.
std::int64_t width_of(Integers range);

struct Slot {
  Quantity quantity;
  Integers range;
};

/// Cheap to copy, for choices that hold in one row only.
class Bounds {
 public:
  /// Each quantity of the relations must have a slot.
  explicit Bounds(const std::vector<Slot>& slots = {}, const std::vector<Relation>& relations = {});

  /// False if the constraints contradict each other.
  [[nodiscard]] bool is_possible() const { return possible_; }
  /// A column without a constraint of its own has the range of all the parameter's integers.
  [[nodiscard]] Integers of(const Quantity& quantity) const { return ranges_[slot_of(quantity)]; }
  [[nodiscard]] bool has_column(const Quantity& column) const {
    return graph_->quantities[slot_of(column)] == column;
  }
  /// How far apart its possible values lie, so far as that is known.
  [[nodiscard]] std::int64_t step_of(const Quantity& quantity) const;
  /// Whether a value within its range may yet break a relation, or narrow another range.
  [[nodiscard]] bool is_entangled(const Quantity& quantity) const;

  /// Fixes it at the possible value nearest to `wanted`, and returns that; `wanted` if none is.
  std::int64_t settle(const Quantity& quantity, std::int64_t wanted);

 private:
  struct Link {
    std::size_t left;
    Operator op;
    std::size_t right;
    std::int64_t offset;
    std::int64_t remainder;
  };
  struct Graph {
    std::vector<Quantity> quantities;  ///< The first stands for zero.
    std::vector<Link> links;
  };

  void add_links(Graph& graph, const Relation& relation) const;
  [[nodiscard]] std::size_t slot_of(const Quantity& quantity) const;
  [[nodiscard]] bool narrow(std::vector<Integers>& ranges) const;

  std::shared_ptr<const Graph> graph_;
  std::vector<Integers> ranges_;
  bool possible_ = true;
};

}  // namespace judge
