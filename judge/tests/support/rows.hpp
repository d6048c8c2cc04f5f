// Each language keeps its tests' data in its own folder, as files of rows:
//
//     === Name
//     key: value
//     ---
//     text, in which {{BE}} stands for that byte
#pragma once

#include <map>
#include <ostream>

#include "languages/language.hpp"

namespace judge::tests {

struct Row {
  const Language* language = nullptr;
  std::string name;
  std::multimap<std::string, std::string> fields;
  std::string text;

  [[nodiscard]] std::string field(const std::string& key, const std::string& otherwise = "") const;
  [[nodiscard]] Words all(const std::string& key) const;
  /// Its `file`, or else a.EXT.
  [[nodiscard]] std::string file() const { return field("file", language->file_named("a")); }
};

std::ostream& operator<<(std::ostream& stream, const Row& row);

/// From KIND.txt of every language; only those of that `name`, if one is given.
std::vector<Row> rows_of(const std::string& kind, const std::string& name = "");

/// Names each instance of a parameterized test.
inline constexpr auto language_and_name = [](const auto& row) {
  return replace_all(row.param.language->folder + "_" + row.param.name, "-", "_");
};

}  // namespace judge::tests
