#include "languages/cpp/export.hpp"
#include "languages/runtime_files.hpp"

namespace judge::c {

ExportedProgram exported(const ExportJob& job) {
  return {cpp::with_portable_runner(job, runtime_file("c/export.h")),
          // Otherwise clang refuses a call without its header, which the site takes.
          cpp::compiler_for(job) + " -Wno-everything -g {0} -o {0}.out -lm && {0}.out"};
}

}  // namespace judge::c
