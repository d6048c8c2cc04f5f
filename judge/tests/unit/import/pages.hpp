#pragma once

#include "import/import.hpp"
#include "model/constraint_text.hpp"
#include "text/format.hpp"

namespace judge::tests {

/// A page as it is pasted. In `table`, | stands for a tab.
inline std::string pasted(const std::string& table, const std::string& constraints,
                          const std::string& story = "") {
  return fmt::format("제목\n문제 설명\n{}\n제한사항\n{}\n입출력 예\n{}\n", story, constraints,
                     replace_all(table, "|", "\t"));
}

/// Its `inputs` without quotes, then a line for each that is unread.
inline std::string reading_of(const std::string& page) {
  const auto problem = import_page(page, "page").problem;
  auto text = replace_all(replace_all(constraints_text(problem), "\"", ""),
                          "abcdefghijklmnopqrstuvwxyz", "a-z");
  for (const auto& line : problem.unread) text += "\n" + line.english();
  return text;
}

}  // namespace judge::tests
