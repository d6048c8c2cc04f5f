#pragma once

#include "model/growth.hpp"

namespace judge::report {

std::string growth_json(const GrowthResult& result, const ProblemLabel& problem);

}  // namespace judge::report
