// The text of --help. The parser's own has English in it, and is laid out anew in each version.
#pragma once

#include "report/screen.hpp"

namespace judge::cli {

struct Help {
  using Rows = std::vector<std::pair<std::string, Message>>;

  Message job;
  std::string command;   ///< "judge case rm"
  std::string operands;  ///< " NAME..."
  std::string example;
  Rows positionals;
  Rows options;
  Rows subcommands;

  [[nodiscard]] std::string text(const report::Screen& screen) const;
};

}  // namespace judge::cli
