#include <algorithm>
#include <span>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "os/interrupt.hpp"
#include "os/scratch.hpp"
#include "report/json_report.hpp"

int main(int count, char** arguments) {
  using namespace judge;
  os::catch_signals();
  try {
    const auto options = cli::parse_options(count, arguments);
    if (options.command == nullptr) return 0;
    os::Scratch::remove_abandoned();
    return static_cast<int>(options.command(options));
  } catch (const Interrupted&) {
    return static_cast<int>(cli::Exit::interrupted);
  } catch (const std::exception& error) {
    cli::print_error(error.what());
    if (std::ranges::count(std::span(arguments, count), std::string_view("--json")) > 0) {
      std::fputs(report::error_json(error.what()).c_str(), stdout);
    }
    return static_cast<int>(cli::Exit::wrong_call);
  }
}
