// `export`, as text and as JSON.
#pragma once

#include "model/exported.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// Of one that was written to a file.
std::string export_text(const Exported& made, const Screen& screen);
std::string export_json(const Exported& made);

}  // namespace judge::report
