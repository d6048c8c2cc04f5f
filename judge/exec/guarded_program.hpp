#pragma once

#include "builds/program.hpp"
#include "exec/session.hpp"

namespace judge {

/// Runs the program in guarded processes, with `environment` added to its own.
RunnablePointer guarded(Program program, const Words& environment = {});

}  // namespace judge
