#pragma once

#include "engine/choices.hpp"
#include "report/screen.hpp"

namespace judge::cli {

bool prints_to_terminal();
report::Screen screen();
/// To standard output, at once. Throws if that fails.
void print(std::string_view text);
void print_error(const Message& message);
/// Redraws a line of progress there, if that is a terminal.
void show_on_error_stream(const Message& line);
/// Names any guard that the kernel refuses, once for each cache.
void mention_missing_guards();

/// A line of progress that is redrawn in place, on a terminal only.
class LiveLine {
 public:
  explicit LiveLine(bool wanted) : active_(wanted && prints_to_terminal()) {}
  LiveLine(const LiveLine&) = delete;
  LiveLine& operator=(const LiveLine&) = delete;
  ~LiveLine() { show(""); }

  void show(const Message& line) const;
  /// Valid as long as this is.
  [[nodiscard]] ShowActivity shower() const {
    return [this](const Message& line) { show(line); };
  }

 private:
  bool active_;
};

/// The line above a result.
void name_problem(const Problem& problem);

}  // namespace judge::cli
