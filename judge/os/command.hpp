// Running a tool, such as a compiler, to its end.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "os/descriptor.hpp"
#include "text/text.hpp"

namespace judge::os {

constexpr double most_tool_seconds = 120;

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

Completed run_command(const Command& command);

/// The user's environment, but the tool speaks English in UTF-8, and keeps its files in `folder`.
std::vector<std::string> tool_environment(const Path& folder);
/// Adds what a tool has printed by now to `text`, up to about a megabyte in all.
void collect_text(Descriptor& prints, std::string& text);

}  // namespace judge::os
