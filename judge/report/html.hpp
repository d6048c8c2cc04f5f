#pragma once

#include "model/comparison.hpp"

namespace judge::report {

/// One page without scripts or links to elsewhere. A single run is a comparison of one.
std::string html_page(const Comparison& comparison);

}  // namespace judge::report
