#pragma once

#include <map>
#include <string>

#include "model/problem.hpp"

namespace judge {

/// Texts by their paths below cases/ and solution/.
using FolderContents = std::map<Path, std::string>;

/// Makes all of it or nothing. `folder` may exist, if it has neither of those two.
void make_problem_folder(const Path& folder, const FolderContents& files);

}  // namespace judge
