// Parsing headers is most of a build that has them. Exactly the file's own leading includes are
// compiled ahead, so a missing include still shows.
#pragma once

#include "builds/recipe.hpp"

namespace judge {

std::optional<CacheEntry> find_precompiled_headers(const Recipe& recipe, const Cache& cache);
void precompile_headers(std::vector<Recipe> recipes, const Cache& cache);
/// Builds them in the background, for the next edit. No other thread may be at work.
void start_precompiling_headers(std::vector<Recipe> recipes, const Cache& cache);

}  // namespace judge
