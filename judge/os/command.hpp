// Running a tool, such as a compiler, to its end.
#pragma once

#include <string>
#include <vector>

#include <functional>
#include "text/text.hpp"

namespace judge::os {

struct Command {
  std::vector<std::string> arguments;  ///< The first is the program's path.
  Path folder;                         ///< Where it runs and keeps its temporary files.
  std::size_t memory_mb = 0;           ///< A cap on its data, unless 0.
  std::function<void()> on_wait;       ///< Called many times a second while it runs.
};

struct Completed {
  bool succeeded = false;
  bool killed = false;  ///< By a signal, or for taking over two minutes.
  std::string text;     ///< The first megabyte of both output streams.
};

/// The tool gets the user's environment, but speaks English in UTF-8.
Completed run_command(const Command& command);

}  // namespace judge::os
