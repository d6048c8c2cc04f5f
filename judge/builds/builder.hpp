#pragma once

#include "builds/program.hpp"
#include "builds/recipe.hpp"

namespace judge {

/// Compiles the file, unless the cache has it. A compile error is a result; a tool that fails for
/// any other reason throws.
Compiled build(const Recipe& recipe, const Cache& cache);
/// Where the language keeps its compiler and none is running, starts one for the next edit.
void warm_up_compiler(Recipe recipe, const Cache& cache);

}  // namespace judge
