#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "engine/setup.hpp"
#include "report/case_text.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

bool prints_to_terminal() { return isatty(STDOUT_FILENO) != 0 && variable("TERM") != "dumb"; }

report::Screen screen() {
  winsize size{};
  if (!prints_to_terminal() || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
    size.ws_col = 80;
  return {prints_to_terminal() && variable("NO_COLOR").empty(),
          std::max<std::size_t>(size.ws_col, 40), speaks_korean()};
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
    return;
  // The reader has seen enough, as `head` does.
  if (errno == EPIPE || errno == EINTR) throw Interrupted();
  fail("cannot write to standard output: {cause}", std::generic_category().message(errno));
}

void print_error(const Message& message) {
  const auto text = "judge: " + std::string(trim(message.shown()));
  // A terminal would break a line inside a word, but programs read it whole.
  const report::Screen plain{.width = isatty(STDERR_FILENO) != 0 ? screen().width : SIZE_MAX};
  std::fputs(plain.note(text).c_str(), stderr);
}

void show_on_error_stream(const Message& line) {
  if (isatty(STDERR_FILENO) == 0 || variable("TERM") == "dumb") return;
  std::fputs(("\r" + clip(printable(line.shown()), screen().width - 1) + "\x1b[K").c_str(), stderr);
}

void name_problem(const Problem& problem) {
  print(report::problem_line(problem.label(), screen()));
}

void mention_missing_guards() { std::ranges::for_each(unmentioned_missing_guards(), print_error); }

void LiveLine::show(const Message& line) const {
  if (!active_) return;
  std::fputs(("\r" + line.shown() + "\x1b[K").c_str(), stdout);
  std::fflush(stdout);
}

}  // namespace judge::cli
