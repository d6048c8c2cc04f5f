#pragma once

namespace judge::cli {

/// Runs the judge with `main`'s arguments. Its own faults become a message and an exit code.
int exit_code_of(const char* version, int count, char** arguments);

}  // namespace judge::cli
