#include "engine/compare/result_keys.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "builds/tool.hpp"
#include "engine/command_line.hpp"
#include "engine/core/selection.hpp"
#include "engine/library.hpp"
#include "os/files.hpp"
#include "text/error.hpp"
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

Path cases_folder_of(const ProblemPlace& place) {
  using enum ProblemPlace::Kind;
  if (place.kind == library) return library_cases(place.number);
  return (place.kind == folder ? place.folder : bundled_problem()) / "cases";
}

}  // namespace

ResultKeys::ResultKeys(const CompareRequest& request) : compiler_(request.settings.compiler) {
  const auto& [path, names, tags] = request.cases;
  call_ = hash_of_parts(
      {"compared", hash_of_file(os::own_program()), join(flags_of(request.settings, true), "\n"),
       hash_of_contents(path), join(names, "\n"), join(tags, "\n"),
       fmt::format("{} {} {}", request.keep_going, request.verify, request.budget.seconds)});
}

std::string ResultKeys::tool_for(const Path& file, const std::string& compiler) const {
  const auto* language = find_language(file);
  if (language == nullptr) return "";
  const std::scoped_lock lock(mutex_);
  if (const auto known = tools_.find({language, compiler}); known != tools_.end())
    return known->second;
  std::string identity;
  try {
    identity = find_tool(*language, compiler).identity;
  } catch (const Error& error) {
    // Judging the file will tell of it.
    identity = error.what();
  }
  return tools_[{language, compiler}] = identity;
}

std::string ResultKeys::of_problem(const ProblemFiles& group) const {
  if (group.place.kind == ProblemPlace::Kind::page) {
    // The solutions beside a page tell its signature.
    auto hash = hash_of_contents(group.place.folder);
    for (const auto& other : group.other_folders) hash += hash_of_contents(other);
    return hash;
  }
  const auto cases = cases_folder_of(group.place);
  // The reference and the rules have tools too. They take --compiler where there is no other.
  Words parts{hash_of_contents(cases)};
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(cases, missing))
    parts.push_back(tool_for(entry.path(), "") + tool_for(entry.path(), compiler_));
  std::ranges::sort(parts);
  return hash_of_parts(parts);
}

std::string ResultKeys::of_file(const Path& file) const {
  Words parts{os::shown(file), hash_of_file(file), tool_for(file, compiler_)};
  for (const auto& header : local_headers_of(file)) parts.push_back(hash_of_file(header));
  return hash_of_parts(parts);
}

Words ResultKeys::of(const ProblemFiles& group) const {
  const auto problem = of_problem(group);
  Words keys;
  for (const auto& file : group.files)
    keys.push_back(hash_of_parts({call_, problem, of_file(file.path)}));
  return keys;
}

}  // namespace judge
