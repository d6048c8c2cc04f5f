#include "os/command.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <cstdlib>

#include "os/clock.hpp"
#include "os/interrupt.hpp"
#include "os/process.hpp"

namespace judge::os {

std::vector<std::string> tool_environment(const Path& folder) {
  std::vector<std::string> variables{"LC_ALL=C.UTF-8", "TMPDIR=" + folder.string()};
  // Huge pages for its heap take a sixth off the linker's time.
  if (std::getenv("GLIBC_TUNABLES") == nullptr)
    variables.emplace_back("GLIBC_TUNABLES=glibc.malloc.hugetlb=1");
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    if (!variable.starts_with("LC_ALL=") && !variable.starts_with("TMPDIR=") &&
        !variable.starts_with("LANGUAGE=")) {
      variables.emplace_back(variable);
    }
  }
  return variables;
}

void collect_text(Descriptor& prints, std::string& text) {
  constexpr std::size_t most_bytes = 1 << 20;
  drain(prints, [&](std::string_view piece) {
    if (text.size() < most_bytes) text += piece;
  });
}

Completed run_command(const Command& command) {
  Pipe output;
  set_nonblocking(output.reader);
  Launch launch{.arguments = command.arguments,
                .environment = tool_environment(command.folder),
                .folder = command.folder,
                .descriptors = {output.writer.get(), output.writer.get()},
                // The CPU limit also ends a compiler's children after the judge was killed.
                .resource_limits = {{RLIMIT_CORE, 0}, {RLIMIT_CPU, most_tool_seconds}}};
  if (command.memory_mb > 0)
    launch.resource_limits.emplace_back(RLIMIT_DATA, command.memory_mb << 20);
  Process process(launch);
  output.writer.reset();

  Completed completed;
  const Stopwatch running;
  for (bool ended = false; !ended && running.seconds() < most_tool_seconds;) {
    throw_if_interrupted();
    if (command.on_wait) command.on_wait();
    pollfd readable{output.reader.get(), POLLIN, 0};
    poll(&readable, 1, output.reader ? 20 : 1);
    ended = process.has_ended();
    collect_text(output.reader, completed.text);
  }
  const int status = process.stop();
  completed.succeeded = status == 0;
  completed.killed = WIFSIGNALED(status);
  return completed;
}

}  // namespace judge::os
