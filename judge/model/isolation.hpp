#pragma once

#include <cstdint>

namespace judge {

/// How a runner gives each call fresh state, from the quickest way to the surest.
enum class Isolation : std::uint8_t {
  restore,      ///< Puts back what the last call changed.
  reload,       ///< Loads the solution anew: a fork, or a new class loader.
  new_process,  ///< Does nothing, so a solution gets one call a process.
};

}  // namespace judge
