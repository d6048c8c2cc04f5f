#pragma once

#include "text/message.hpp"
#include "text/text.hpp"

namespace judge {

/// What `export` made.
struct Exported {
  std::string file;
  std::string text;
  Words cases;          ///< Their names.
  std::string output;   ///< Where it was written; empty if nowhere.
  std::string command;  ///< Builds and runs `output`.
  Messages notes;
};

}  // namespace judge
