#pragma once

#include "builds/program.hpp"
#include "exec/session.hpp"

namespace judge {

/// Runs the program in guarded processes, with `environment` added to its own.
RunnablePointer guarded(Program program, const Words& environment = {});
/// The same on the judge's terminal and with no time limit, so that it can stop at a breakpoint.
/// Its runner finds the user's file in JUDGE_ATTENDED_FILE.
RunnablePointer attended(Program program);

}  // namespace judge
