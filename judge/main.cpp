// Alone here, so that the tests can link everything else.
#include "cli/program.hpp"

int main(int count, char** arguments) {
  return judge::cli::exit_code_of(JUDGE_VERSION, count, arguments);
}
