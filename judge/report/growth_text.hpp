#pragma once

#include "model/growth.hpp"
#include "report/screen.hpp"

namespace judge::report {

/// A table of as many shapes as fit, a plot of the worst, and the findings.
std::string growth_text(const GrowthResult& result, const Screen& screen);

}  // namespace judge::report
