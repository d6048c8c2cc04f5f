// Makes a problem's folder.
#pragma once

#include "model/problem.hpp"

namespace judge {

struct NewRequest {
  std::string folder;
  std::string signature;
  std::string examples;  ///< A file, or - for standard input.
  std::string reference;
};

struct NewProblem {
  Path starter;
  std::size_t examples = 0;
};

NewProblem make_problem(const NewRequest& request);

}  // namespace judge
