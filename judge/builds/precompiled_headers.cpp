#include "builds/precompiled_headers.hpp"

#include "os/files.hpp"
#include "os/process.hpp"

namespace judge {
namespace {

Words include_flags(const Recipe& recipe) {
  Words flags;
  if (recipe.language->toolchain.precompile.empty()) return flags;
  for (const auto& header : recipe.language->source.leading_headers(recipe.text))
    flags.insert(flags.end(), {"-include", header});
  return flags;
}

std::string headers_key(const Recipe& recipe) {
  return recipe.key({join(recipe.expand(recipe.language->toolchain.precompile), "\n"),
                     join(include_flags(recipe), "\n")});
}

void keep_those_without_headers(std::vector<Recipe>& recipes, const Cache& cache) {
  constexpr std::uintmax_t least_cache_bytes = 256 << 20;
  std::erase_if(recipes, [&](const Recipe& recipe) {
    std::error_code unreadable;
    return cache.most_bytes() < least_cache_bytes || include_flags(recipe).empty() ||
           std::filesystem::exists(cache.folder() / headers_key(recipe), unreadable);
  });
}

}  // namespace

std::optional<CacheEntry> find_precompiled_headers(const Recipe& recipe, const Cache& cache) {
  return cache.find(headers_key(recipe));
}

void precompile_headers(std::vector<Recipe> recipes, const Cache& cache) {
  keep_those_without_headers(recipes, cache);
  if (recipes.empty()) return;
  const auto one_at_a_time = os::try_lock_folder(cache.folder(), true);
  if (!one_at_a_time) return;
  for (const auto& recipe : recipes) {
    Draft draft(cache.folder());
    if (!recipe.run(recipe.language->toolchain.precompile, draft.folder(), include_flags(recipe))
             .succeeded)
      return;
    draft.dependencies = take_dependencies(draft.folder());
    std::ignore = cache.keep(headers_key(recipe), draft);
  }
}

void start_precompiling_headers(std::vector<Recipe> recipes, const Cache& cache) {
  keep_those_without_headers(recipes, cache);
  if (!recipes.empty()) os::run_detached([&] { precompile_headers(recipes, cache); });
}

}  // namespace judge
