// Gives a learner something to start from.
#pragma once

#include "store/problem_folder.hpp"

namespace judge {

/// What a copy of the problem has below cases/.
FolderContents case_files_of(const Problem& problem);
/// Without `spoilers`, solution/ has only the starter.
void copy_problem(const Problem& problem, const Path& folder, bool spoilers);
/// False if the file exists, which is then left alone.
bool write_starter(const Problem& problem, const Path& file);

}  // namespace judge
