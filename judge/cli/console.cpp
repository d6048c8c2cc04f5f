#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "os/files.hpp"
#include "os/interrupt.hpp"

namespace judge::cli {

bool prints_to_terminal() {
  return isatty(STDOUT_FILENO) != 0 && os::environment("TERM") != "dumb";
}

report::Screen screen() {
  winsize size{};
  if (!prints_to_terminal() || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
    size.ws_col = 80;
  return {prints_to_terminal() && os::environment("NO_COLOR").empty(),
          std::max<std::size_t>(size.ws_col, 40)};
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
    return;
  // The reader has seen enough, as `head` does.
  if (errno == EPIPE) throw Interrupted();
  os::fail_on("write to", "standard output");
}

void print_error(std::string_view message) {
  std::fputs(("judge: " + printable_lines(trim(message)) + '\n').c_str(), stderr);
}

void LiveLine::show(const std::string& line) const {
  if (!active_) return;
  std::fputs(("\r" + line + "\x1b[K").c_str(), stdout);
  std::fflush(stdout);
}

std::string command_line(const Options& options, const Words& words) {
  // scripts/judge says how it was called.
  const auto called_as = os::environment("JUDGE_COMMAND");
  auto line = shell_word(called_as.empty() ? "judge" : called_as);
  for (const auto& word : words) line += ' ' + shell_word(word);
  return options.problem.empty() ? line
                                 : line + " --problem " + shell_word(as_argument(options.problem));
}

std::string as_argument(const Path& path) {
  const auto shown = os::shown(path).string();
  return shown.starts_with('-') ? "./" + shown : shown;
}

}  // namespace judge::cli
