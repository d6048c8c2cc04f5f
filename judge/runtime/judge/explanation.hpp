#pragma once

#include <string>
#include <vector>

namespace judge {

/// What is wrong with an answer. An empty diagnosis accepts it.
struct Finding {
  std::string diagnosis;  ///< A short, fixed word, by which failures are counted.
  std::string message;    ///< One sentence on the rule that was broken.
};

/// A table that explains an answer. The first row is its header; the first column labels rows.
struct Board {
  std::vector<std::vector<std::string>> rows;
  int marked_column = -1;
  std::vector<std::string> notes;
};

}  // namespace judge
