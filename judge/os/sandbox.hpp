// The guards around a running solution: Landlock for files and signals, seccomp for the rest.
#pragma once

#include <linux/filter.h>

#include <string>
#include <vector>

#include "os/descriptor.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace judge::os {

class Sandbox {
 public:
  /// `may_fork` is for a runner that forks once a call. Each of its children loads
  /// `no_fork_filter` before any of the solution's code runs.
  Sandbox(const Path& writable_folder, bool may_fork);

  /// Confines the calling process for good. Makes only system calls, so it is safe before exec.
  [[nodiscard]] bool enter() const;

 private:
  Descriptor ruleset_;
  const std::vector<sock_filter>* filter_;
};

/// A seccomp program, in hexadecimal. Empty if the kernel refuses seccomp.
std::string no_fork_filter();

/// A sentence for each guard that this kernel refuses.
std::vector<Message> missing_guards();

}  // namespace judge::os
