#pragma once

#include "model/growth.hpp"

namespace judge::report {

/// Time and memory against size, on log scales, in one page without scripts.
std::string growth_html(const GrowthResult& result, const Problem& problem);

}  // namespace judge::report
