// The keys `distinct`, `sorted` and `by`, which several kinds of vector share.
#pragma once

#include "inputs/node.hpp"

namespace judge {

class Ordering {
 public:
  /// `item` may be null if the items have no node of their own.
  Ordering(NodeReading& reading, const Node* item);
  Ordering() = default;

  [[nodiscard]] bool is_distinct() const { return is_distinct_; }
  [[nodiscard]] bool is_sorted() const { return direction_ != 0; }
  [[nodiscard]] Arrangement arrangement() const {
    if (!is_sorted()) return Arrangement::as_drawn;
    return direction_ == 1 ? Arrangement::sorted : Arrangement::reversed;
  }
  /// The fields or columns that must differ. Empty if whole items must.
  [[nodiscard]] const std::vector<std::size_t>& key_parts() const { return distinct_by_; }
  /// What must differ between items. The result may lie in `held`.
  const Value* key_of(const Value& item, Scope& scope, Value& held) const {
    return distinct_by_.empty() ? &item : &(held = parts_of(item, distinct_by_, scope));
  }

  [[nodiscard]] Cause check(const List& items, Scope& scope) const;
  /// Does nothing unless it is `sorted`.
  void sort(List& items, Scope& scope) const;

 private:
  std::vector<std::size_t> read_parts(NodeReading& reading, const char* key) const;
  [[nodiscard]] Message order_in_words(const Message& name) const;
  [[nodiscard]] Message names_of(const std::vector<std::size_t>& parts) const;
  Value parts_of(const Value& item, const std::vector<std::size_t>& parts, Scope& scope) const;
  [[nodiscard]] Cause check_order(const List& items, Scope& scope) const;
  [[nodiscard]] List ranks_of(const List& items, Scope& scope) const;

  const Node* item_ = nullptr;
  bool is_distinct_ = false;
  int direction_ = 0;  ///< 1 ascends, and 2 descends.
  bool assumes_distinct_ = false;
  bool assumes_sorted_ = false;
  std::vector<std::size_t> distinct_by_;
  std::vector<std::size_t> sorted_by_;
};

/// The positions of the values in sorted order. Equal ones keep their order.
std::vector<std::size_t> sorted_positions(const List& values, bool descends);
void put_in_order(List& items, const std::vector<std::size_t>& positions);

}  // namespace judge
