#pragma once

#include <sys/resource.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/sandbox.hpp"

namespace judge::os {

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  Pipe();
};

/// Makes reads and writes return at once; for the judge's end of a pipe.
void set_nonblocking(const Descriptor& end);
/// Lets a whole batch pass without waking the other side.
void enlarge(const Pipe& pipe);
/// Passes on what can be read now from a non-blocking pipe, up to about a megabyte.
/// Closes it at the end of its data.
void drain(Descriptor& reader, const std::function<void(std::string_view)>& take);

struct Launch {
  std::vector<std::string> arguments;    ///< The first is the program's path.
  std::vector<std::string> environment;  ///< NAME=value; nothing else is inherited.
  Path folder;                           ///< Empty for the judge's own.
  std::vector<int> descriptors;          ///< Become 1, 2, and so on.
  std::vector<std::pair<int, rlim_t>> resource_limits;
  const Sandbox* sandbox = nullptr;
  bool shares_input = false;  ///< Otherwise its standard input is empty.
};

/// A child in a process group of its own, which ends with this object. The kernel also kills the
/// child when the thread that started it ends, so use it on that thread alone.
class Process {
 public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] bool has_ended() const;
  /// Kills the group and returns the child's wait status.
  int stop();

 private:
  pid_t id_ = -1;
  std::optional<int> status_;
};

/// Runs `job` at the lowest priority in a process that the judge does not wait for.
/// No other thread may be at work.
void run_detached(const std::function<void()>& job);

}  // namespace judge::os
