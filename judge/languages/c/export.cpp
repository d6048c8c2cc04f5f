#include "languages/cpp/export.hpp"
#include "languages/runtime_files.hpp"

namespace judge::c {

ExportedProgram exported(const ExportJob& job) {
  return {cpp::with_portable_runner(job) + '\n' + std::string(runtime_file("c/export.h")),
          "gcc -g {0} -o {0}.out -lm && {0}.out"};
}

}  // namespace judge::c
