#include "engine/compare/result_keys.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "builds/recipe.hpp"
#include "engine/command_line.hpp"
#include "engine/core/selection.hpp"
#include "engine/library.hpp"
#include "os/files.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// Of a file, or of the files directly in a folder.
std::string hash_of_contents(const Path& path) {
  Words parts;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(path, no_folder)) {
    if (entry.is_regular_file())
      parts.push_back(entry.path().filename().string() + hash_of_file(entry.path()));
  }
  std::ranges::sort(parts);
  return no_folder ? hash_of_file(path) : hash_of_parts(parts);
}

std::string hash_of_problem(const ProblemFiles& group) {
  using enum ProblemPlace::Kind;
  const auto& [kind, place, number] = group.place;
  if (kind == library) return hash_of_contents(library_cases(number));
  if (kind != page) return hash_of_contents((kind == folder ? place : bundled_problem()) / "cases");
  // The solutions beside a page tell its signature.
  auto hash = hash_of_contents(place);
  for (const auto& other : group.other_folders) hash += hash_of_contents(other);
  return hash;
}

}  // namespace

ResultKeys::ResultKeys(const CompareRequest& request) {
  const auto& [path, names, tags] = request.cases;
  const auto compiler = os::find_program(request.settings.compiler);
  call_ = hash_of_parts(
      {"compared", hash_of_file(os::own_program()), join(flags_of(request.settings, true), "\n"),
       compiler ? os::stamp_of(*compiler) : "", hash_of_contents(path), join(names, "\n"),
       join(tags, "\n"),
       fmt::format("{} {} {}", request.keep_going, request.verify, request.budget.seconds)});
  for (const auto& language : languages()) {
    const auto tool = default_tool(language);
    auto& identity = tools_[language.name] = tool ? tool->string() + os::stamp_of(*tool) : "";
    for (const auto& name : language.toolchain.variables) identity += os::environment(name.c_str());
  }
}

std::string ResultKeys::of_file(const Path& file) const {
  const auto& language = language_of(file);
  Words parts{os::shown(file), hash_of_file(file), tools_.at(language.name)};
  for (const auto& header : local_headers_of(file)) parts.push_back(hash_of_file(header));
  return hash_of_parts(parts);
}

Words ResultKeys::of(const ProblemFiles& group) const {
  const auto problem = hash_of_problem(group) + tools_.at(main_language().name);
  Words keys;
  for (const auto& file : group.files)
    keys.push_back(hash_of_parts({call_, problem, of_file(file.path)}));
  return keys;
}

}  // namespace judge
