#pragma once

#include <stdexcept>
#include <utility>

#include "text/format.hpp"

namespace judge {

/// A wrong call, a bad file or a fault of the judge's own. Never a solution's failure.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A language's tools are not installed.
struct MissingToolchain : Error {
  using Error::Error;
};

/// Ctrl-C or its kin, or a save that cancels a run of --watch.
struct Interrupted : std::exception {};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace judge
