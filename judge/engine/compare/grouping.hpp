// Sorts the files below some paths by their problems.
#pragma once

#include "engine/problem_place.hpp"
#include "model/comparison.hpp"

namespace judge {

struct FoundFile {
  Path path;
  std::string member;
};

struct ProblemFiles {
  ProblemPlace place;
  std::vector<Path> other_folders;  ///< Other members' folders with the same page.
  std::vector<FoundFile> files;
};

struct Grouping {
  std::vector<ProblemFiles> problems;
  std::vector<ComparedSolution> skipped;  ///< The files that no problem here can take.
};

/// `chosen` is the value of --problem. Without paths, it takes the problem's solutions.
Grouping group_by_problem(const Path& chosen, Words paths);

}  // namespace judge
