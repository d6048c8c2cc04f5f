#include "cli/program.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/shared_flags.hpp"
#include "engine/setup.hpp"
#include "report/json_report.hpp"
#include "text/error.hpp"
#include "text/locale.hpp"

namespace judge::cli {
namespace {

Exit run_program(const char* version, int count, char** arguments) {
  speak_korean(wants_korean(std::getenv));
  prepare_process();
  Command program(say("A local judge for Programmers-style problems."), version,
                  fmt::format("start {0} && judge run {0} --watch", example_file()));
  for (const auto declare :
       {declare_run, declare_verify, declare_try, declare_compare, declare_growth, declare_explain,
        declare_export, declare_case, declare_start, declare_problems, declare_new, declare_copy,
        declare_cache})
    declare(program);
  return program.run(count, arguments);
}

}  // namespace

int exit_code_of(const char* version, int count, char** arguments) {
  try {
    return static_cast<int>(run_program(version, count, arguments));
  } catch (const Interrupted&) {
    return static_cast<int>(Exit::interrupted);
  } catch (const std::exception& error) {
    print_error(message_of(error));
    if (std::ranges::count(std::span(arguments, count), std::string_view("--json")) > 0) {
      std::fputs(report::error_json(error.what()).c_str(), stdout);
    }
    return static_cast<int>(Exit::wrong_call);
  }
}

}  // namespace judge::cli
