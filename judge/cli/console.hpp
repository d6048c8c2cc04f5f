#pragma once

#include "cli/options.hpp"
#include "report/screen.hpp"

namespace judge::cli {

bool prints_to_terminal();
report::Screen screen();
/// To standard output, at once. Throws if that fails.
void print(std::string_view text);
void print_error(std::string_view message);

/// A line of progress that is redrawn in place, on a terminal only.
class LiveLine {
 public:
  explicit LiveLine(bool wanted) : active_(wanted && prints_to_terminal()) {}
  LiveLine(const LiveLine&) = delete;
  LiveLine& operator=(const LiveLine&) = delete;
  ~LiveLine() { show(""); }

  void show(const std::string& line) const;

 private:
  bool active_;
};

/// A command to paste into a shell, which finds the same problem as this one did.
std::string command_line(const Options& options, const Words& words);
/// A path that no command will take for a flag.
std::string as_argument(const Path& path);

}  // namespace judge::cli
