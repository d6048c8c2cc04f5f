#pragma once

#include "model/comparison.hpp"

namespace judge::report {

/// A table of problems by members, from which each failure opens.
std::string survey_page(const Survey& survey);

}  // namespace judge::report
