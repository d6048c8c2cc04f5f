// Results as bytes for the cache. Only the judge that packed them may unpack them.
#pragma once

#include "model/comparison.hpp"

namespace judge {

/// Drops the inputs and answers that no report of many problems shows.
void slim(ComparedSolution& solution);

std::string packed(ComparedSolution solution);
/// Without its solutions.
std::string packed(const Comparison& comparison);
void unpack(std::string_view bytes, ComparedSolution& solution);
void unpack(std::string_view bytes, Comparison& comparison);

}  // namespace judge
