// Makes a problem's folder.
#pragma once

#include "model/new_problem.hpp"

namespace judge {

struct NewRequest {
  std::string folder;
  std::string from;  ///< A folder, a file, or - for standard input.
  std::string signature;
  std::string examples;  ///< A file, or - for standard input.
  std::string reference;
  bool no_library = false;  ///< Read the page even if the library has its problem.
};

NewProblem make_problem(const NewRequest& request);

}  // namespace judge
