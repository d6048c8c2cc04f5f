#pragma once

#include <optional>

#include "engine/built_problem.hpp"

namespace judge::cli {

enum class Exit : std::uint8_t {
  accepted = 0,
  failed = 1,
  wrong_call = 2,
  incomplete = 3,
  interrupted = 130
};

/// The command line. docs/commands.md explains each flag.
struct Options {
  Exit (*command)(const Options&) = nullptr;  ///< Null after --help or --version.
  std::string target;                         ///< The FILE or DIR of a command.
  Words arguments;                            ///< Its PATHs or VALUEs.

  std::string problem;
  Settings settings;
  bool json = false;
  std::string junit;
  std::string html;

  std::string cases;
  Words case_names;
  Words tags;
  bool keep_going = false;
  bool verbose = false;
  bool blind = false;
  bool watch = false;

  double budget = 60;
  bool all = false;
  bool save = false;
  bool restart = false;
  bool verify = false;

  std::string name;
  std::string note;
  std::optional<std::string> answer;  ///< --expected or --answer.
  std::string file;
  std::size_t count = 20;
  std::int64_t seed = 1;

  std::string signature;
  std::string examples;
  std::string reference;
};

/// Prints help if it is asked for. Throws `Error` on a wrong call.
Options parse_options(int count, const char* const* arguments);

}  // namespace judge::cli
