// Turns a solution into one file that runs by itself on some cases.
#pragma once

#include "engine/choices.hpp"
#include "model/exported.hpp"

namespace judge {

struct ExportRequest {
  std::string file;
  std::string output;  ///< Empty to write no file.
  Settings settings;
  CaseChoice cases;
};

Exported export_solution(const Problem& problem, const ExportRequest& request);
/// A name in the current folder that an export of `file` may take.
Path free_export_name(const Path& file);

}  // namespace judge
