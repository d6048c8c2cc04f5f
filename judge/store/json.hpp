// JSON as people save it: with a BOM, CRLF or comments, but without repeated keys.
#pragma once

#include <string>
#include <string_view>

#include "model/problem.hpp"
#include "store/integer_list.hpp"

namespace judge {

constexpr std::size_t most_file_mb = 32;

/// Where a value stands in the text, by offsets.
struct JsonSpan {
  std::string key;  ///< If it is a member.
  std::size_t key_start = 0;
  std::size_t start = 0;
  std::size_t end = 0;
  std::size_t comma = 0;  ///< That follows it; 0 if none does.
  std::vector<JsonSpan> parts;
};

struct Document {
  Value root;
  /// Lists that stayed text. The tree has a stand-in for each.
  std::vector<IntegerList> set_aside;

  /// Null if the value stands for itself.
  IntegerList* list_behind(const Value& value);
};

/// Throws `Error`, with `name`, the line and the cause.
Document parse_json(std::string_view text, const std::string& name);
/// As `parse_json`, but a case's arguments and answer stay text where they are lists of integers.
/// `outline` gets the spans, down to the members of each case.
Document parse_case_json(std::string_view text, const std::string& name,
                         JsonSpan* outline = nullptr);
/// Throws as `parse_json` does unless the text is UTF-8.
void require_utf8(std::string_view text, const Message& name);

}  // namespace judge
