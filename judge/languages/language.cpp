#include "languages/language.hpp"

#include <algorithm>

#include "text/error.hpp"

namespace judge {

#define LANGUAGE(folder) \
  namespace folder {     \
  Language language();   \
  }
#include "languages/table.inc"
#undef LANGUAGE

const std::vector<Language>& languages() {
  const auto named = [](Language language, const char* folder) {
    language.folder = folder;
    return language;
  };
#define LANGUAGE(folder) named(folder::language(), #folder),
  static const std::vector<Language> rows{
#include "languages/table.inc"
  };
#undef LANGUAGE
  return rows;
}

const Language& main_language() { return languages().front(); }

std::string list_of_extensions() {
  Words known;
  for (const auto& language : languages()) known.push_back(language.extensions.front());
  return join(known, ", ");
}

const Language* find_language(const Path& file) {
  auto extension = file.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  for (const auto& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

const Language& language_of(const Path& file) {
  if (const auto* language = find_language(file)) return *language;
  fail("{file}: its extension names no language; use one of {extensions}", file.string(),
       list_of_extensions());
}

Variant with_other_seeds(const std::string& variable) {
  Variant variant;
  for (int seed = 1; seed <= 9; ++seed)
    variant.environments.push_back({fmt::format("{}={}", variable, seed)});
  return variant;
}

}  // namespace judge
