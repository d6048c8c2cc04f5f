// What several commands let their user choose.
#pragma once

#include <functional>
#include <optional>

#include "model/problem.hpp"

namespace judge {

/// Gets a line on what a slow step is doing, or an empty one when it is done.
using ShowActivity = std::function<void(const Message&)>;

struct Settings {
  std::optional<double> seconds;  ///< In place of the problem's limits.
  std::optional<int> memory_mb;
  int jobs = 0;  ///< 0 for one a core.
  std::string compiler;
  Words defines;
  bool debug = false;
  ShowActivity show_compiling;
};

struct CaseChoice {
  std::string path;  ///< A file or folder, in place of the problem's own.
  Words names;
  Words tags;
};

struct Budget {
  double seconds = 60;  ///< 0 for no end.
  bool restart = false;
};

}  // namespace judge
