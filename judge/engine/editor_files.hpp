// What lets an editor judge the open file, and clangd understand it.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// Into a problem's folder, beside whatever is there: no file is overwritten. Returns a sentence
/// for each that could not be written.
Messages write_editor_files(const Path& folder);
/// .vscode/tasks.json, for a judge that `program` starts.
std::string vscode_tasks(const std::string& program);

}  // namespace judge
