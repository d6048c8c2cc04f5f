// Says in plain words how a call ended.
#pragma once

#include "builds/program.hpp"
#include "exec/session.hpp"

namespace judge {

/// Of an exchange of one request.
Execution execution_of(const Exchange& exchange, const Program& program, const Limits& limits);

}  // namespace judge
