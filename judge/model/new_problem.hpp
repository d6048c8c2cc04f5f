#pragma once

#include "model/problem.hpp"

namespace judge {

/// What `judge new` made.
struct NewProblem {
  Problem problem;
  std::size_t examples = 0;
  Path starter;                 ///< Empty if the page came with solutions.
  std::vector<Path> solutions;  ///< Those copied from beside the page.
};

}  // namespace judge
