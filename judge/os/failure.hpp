// The error for a system call that failed.
#pragma once

#include <cstdint>

#include "text/text.hpp"

namespace judge::os {

enum class Action : std::uint8_t {
  read,
  write,
  lock,
  make,
  make_scratch,
  start,
  open_pipe,
  allow_writes,
  set_up_landlock,
};

/// Throws `Error` with the action, the path and the cause in errno.
[[noreturn]] void fail_on(Action action, const Path& path = {});

}  // namespace judge::os
