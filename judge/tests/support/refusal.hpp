#pragma once

#include <functional>
#include <string>

#include "text/error.hpp"

namespace judge::tests {

/// The message of the `Error` that `action` throws.
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(it was not refused)";
}

}  // namespace judge::tests
