#include "engine/command_line.hpp"

#include "os/files.hpp"

namespace judge {

std::string command_line(const Words& arguments, const Path& problem) {
  // scripts/judge says how it was called.
  const auto called_as = os::environment("JUDGE_COMMAND");
  auto line = shell_word(called_as.empty() ? "judge" : called_as);
  for (const auto& word : arguments) line += ' ' + shell_word(word);
  return problem.empty() ? line : line + " --problem " + shell_word(as_argument(problem));
}

std::string as_argument(const Path& path) {
  const auto shown = os::shown(path).string();
  return shown.starts_with('-') ? "./" + shown : shown;
}

}  // namespace judge
