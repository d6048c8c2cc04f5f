#pragma once

#include <optional>
#include <vector>

#include "model/value.hpp"

namespace judge {

/// Values of one type, numbered in the order in which they first came.
class ValueSet {
 public:
  [[nodiscard]] std::optional<std::size_t> find(const Value& value) const;
  /// Its number, which is the old `size()` if it is new.
  std::size_t add(const Value& value);
  /// False if it was there already.
  bool insert(const Value& value) {
    const auto before = size();
    return add(value) == before;
  }
  [[nodiscard]] std::size_t size() const { return values_.size(); }

 private:
  /// The cell that has the value, or the empty one where it belongs.
  [[nodiscard]] std::size_t cell_of(const Value& value) const;

  List values_;
  std::vector<std::uint32_t> cells_;  ///< A value's number plus one; 0 is empty.
};

}  // namespace judge
