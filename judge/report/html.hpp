#pragma once

#include "model/results.hpp"

namespace judge::report {

/// One page without scripts or links to elsewhere. A single run is a comparison of one.
std::string html_page(const Comparison& comparison, const Problem& problem);

}  // namespace judge::report
