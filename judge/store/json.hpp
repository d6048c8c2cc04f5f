// JSON as people save it: with a BOM, CRLF or comments, but without repeated keys.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/problem.hpp"
#include "store/integer_lists.hpp"

namespace judge {

constexpr std::size_t most_file_mb = 32;

struct Document {
  Value root;
  /// Offsets in the text, for the list that the root holds: just past its last object (0 if it
  /// has none), and of its closing bracket.
  std::size_t last_item_end = 0;
  std::size_t list_close = 0;
  /// Lists that stayed text. The tree has a stand-in for each.
  std::vector<IntegerList> set_aside;

  /// Null if the value stands for itself.
  IntegerList* list_behind(const Value& value);
};

/// Says of the keys that lead to a list, from the root on, whether it may stay text.
using MayStayText = bool (*)(std::span<const std::string_view> keys);

/// Throws `Error`, with `name`, the line and the cause.
Document parse_json(std::string_view text, const std::string& name,
                    MayStayText may_stay_text = nullptr);
/// Throws as `parse_json` does unless the text is UTF-8.
void require_utf8(std::string_view text, const std::string& name);

}  // namespace judge
