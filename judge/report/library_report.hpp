// `problems`, for the terminal and as JSON.
#pragma once

#include "report/screen.hpp"

namespace judge::report {

std::string library_text(const std::vector<Problem>& problems, const Screen& screen);
std::string library_json(const std::vector<Problem>& problems);

}  // namespace judge::report
