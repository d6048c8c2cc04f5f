#include "engine/setup.hpp"

#include "builds/cache.hpp"
#include "builds/hash.hpp"
#include "languages/language.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "os/sandbox.hpp"
#include "text/error.hpp"

namespace judge {
void prepare_process() {
  os::catch_signals();
  std::error_code no_folder;
  const auto temporary = std::filesystem::temp_directory_path(no_folder);
  if (!no_folder) os::Scratch::remove_abandoned(temporary);
}

Messages unmentioned_missing_guards() {
  auto missing = os::missing_guards();
  if (missing.empty()) return missing;
  const Cache cache;
  std::erase_if(missing, [&](const auto& warning) {
    return cache.recall(hash_of(warning.english())).has_value();
  });
  for (const auto& warning : missing) cache.remember(hash_of(warning.english()), "");
  return missing;
}

CacheUse measure_cache() {
  const Cache cache;
  return {cache.folder(), os::size_of_tree(cache.folder()), cache.most_bytes()};
}

CacheUse clear_cache() {
  const Cache cache;
  // Waits for headers that are being precompiled, which would arrive just after.
  const auto lock = os::lock_folder(cache.folder());
  cache.trim_to(0);
  return measure_cache();
}

void require_report_name(const Path& file) {
  if (find_language(file) != nullptr || file.extension() == ".json")
    fail("a report would overwrite {file}; give it a name that ends in .html or .xml",
         file.string());
}

void write_report(const Path& file, std::string_view text) { os::replace_file(file, text); }

LanguageFacts language_facts() {
  const auto& language = main_language();
  Message with_debug;
  for (const auto& each : languages()) {
    if (!each.toolchain.debug.has_value()) continue;
    with_debug =
        with_debug.empty() ? Message(each.name) : say("{one} or {other}", with_debug, each.name);
  }
  return {list_of_extensions(), with_debug, language.extensions.front(),
          language.toolchain.tools.front()};
}

}  // namespace judge
