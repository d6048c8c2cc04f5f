// The watch kept over a runner while it answers: its time, memory, output, files and threads.
#pragma once

#include "builds/program.hpp"
#include "exec/session.hpp"
#include "os/process.hpp"

namespace judge {

struct RunnerProcess {
  const Program& program;
  Limits limits;
  os::LentScratch scratch;
  os::Pipe requests;
  os::Pipe replies;
  os::Pipe prints;
  std::unique_ptr<os::Process> process;
  bool started = false;  ///< It has said so, and any fault is now the solution's.
};

/// As `Session::ask`.
Exchange watch_exchange(RunnerProcess& runner, std::string_view requests, std::size_t count,
                        double patience, const Enough& enough);

}  // namespace judge
