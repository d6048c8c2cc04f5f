#include "engine/command_line.hpp"

#include "os/files.hpp"
#include "text/format.hpp"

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

Words flags_of(const Settings& settings, bool limits) {
  Words flags;
  if (!settings.compiler.empty()) flags.insert(flags.end(), {"--compiler", settings.compiler});
  for (const auto& define : settings.defines) flags.insert(flags.end(), {"--define", define});
  if (!limits) return flags;
  if (settings.seconds)
    flags.insert(flags.end(), {"--time-limit", fmt::format("{}", *settings.seconds)});
  if (settings.memory_mb)
    flags.insert(flags.end(), {"--memory-limit", std::to_string(*settings.memory_mb)});
  if (settings.debug) flags.emplace_back("--debug");
  return flags;
}

Words words_for_case(const char* command, const Path& file, const std::string& name,
                     const CaseChoice& cases) {
  Words words{command, as_argument(file), "--case", name};
  if (name.starts_with('-')) words = {command, as_argument(file), "--case=" + name};
  if (!cases.path.empty()) words.insert(words.end(), {"--cases", as_argument(cases.path)});
  return words;
}

}  // namespace judge
