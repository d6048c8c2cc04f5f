#include "engine/compare/grouping.hpp"

#include <algorithm>
#include <set>

#include "engine/core/selection.hpp"
#include "engine/library.hpp"
#include "languages/language.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

struct PlacedFile {
  FoundFile file;
  ProblemPlace place;
  bool is_named = false;  ///< The user gave its very name.
  Skip skip = Skip::none;
  Message skipped_because;
};

/// BaekjoonHub's folders lie below 프로그래머스/, so what is above that is a member's repository.
std::string member_of(const Path& file, const ProblemPlace& place, const Path& given,
                      bool one_of_several) {
  for (auto folder = place.folder; folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() == "프로그래머스" && !place.number.empty()) return folder.parent_path();
  }
  if (one_of_several && file != given) return std::filesystem::canonical(given);
  if (place.kind == ProblemPlace::Kind::folder) return file.stem();
  return std::filesystem::canonical(place.folder.empty() ? file : place.folder).parent_path();
}

void set_aside(PlacedFile& placed, Skip skip, Message cause) {
  if (placed.skip != Skip::none) return;
  placed.skip = skip;
  placed.skipped_because = std::move(cause);
}

void set_aside_as_stray(PlacedFile& placed) {
  if (!placed.is_named) set_aside(placed, Skip::no_problem, say("nothing tells its problem"));
}

PlacedFile place_file(const Path& chosen, const Path& file, const Path& given,
                      bool one_of_several) {
  PlacedFile placed{.file = {file}, .is_named = file == given};
  try {
    placed.place = find_place(chosen, file);
  } catch (const Error& error) {
    if (placed.is_named || !chosen.empty()) throw;
    set_aside(placed, Skip::refused, message_of(error));
  }
  placed.file.member = member_of(file, placed.place, given, one_of_several);
  if (placed.place.kind == ProblemPlace::Kind::other_site)
    set_aside(placed, Skip::other_site, say("it is for another site"));
  if (find_language(file) == nullptr && !placed.is_named) {
    set_aside(placed, file.extension() == ".sql" ? Skip::sql : Skip::other_language,
              say("the judge lacks its language"));
  }
  return placed;
}

std::vector<PlacedFile> place_files_at(const Path& chosen, const Path& given, bool one_of_several) {
  // The site's other languages are counted where BaekjoonHub saved them.
  const Words other_extensions{".sql", ".cs", ".go", ".rb", ".scala"};
  std::vector<PlacedFile> files;
  for (const auto& file : files_at(given, other_extensions)) {
    auto placed = place_file(chosen, file, given, one_of_several);
    const bool is_by_page =
        !placed.place.number.empty() || placed.place.kind == ProblemPlace::Kind::other_site;
    if (find_language(file) != nullptr || placed.is_named || is_by_page)
      files.push_back(std::move(placed));
  }
  // Among problem folders, a file outside them does not belong to a problem further up.
  const auto top = std::filesystem::canonical(given);
  const auto has_folder_inside = [&](const PlacedFile& placed) {
    return os::lies_in(placed.place.folder, top);
  };
  if (std::ranges::none_of(files, has_folder_inside)) return files;
  for (auto& placed : files) {
    if (!has_folder_inside(placed) && placed.place.number.empty()) set_aside_as_stray(placed);
  }
  return files;
}

/// Equal for places of the same problem.
std::string key_of(const ProblemPlace& place) {
  if (!place.number.empty()) return place.number;
  return place.kind == ProblemPlace::Kind::fallback ? bundled_problem() : place.folder;
}

std::vector<PlacedFile> place_all(const Path& chosen, const Words& paths) {
  std::vector<PlacedFile> files;
  std::set<Path> seen;
  for (const auto& path : paths) {
    for (auto& placed : place_files_at(chosen, path, paths.size() > 1)) {
      if (seen.insert(std::filesystem::canonical(placed.file.path)).second)
        files.push_back(std::move(placed));
    }
  }
  // Beside files of other problems, one that tells none is not taken for archery.
  const auto falls_back = [](const PlacedFile& placed) {
    return placed.place.kind == ProblemPlace::Kind::fallback;
  };
  if (std::ranges::none_of(files, falls_back)) return files;
  const auto archery = key_of({});
  if (std::ranges::all_of(
          files, [&](const PlacedFile& placed) { return key_of(placed.place) == archery; }))
    return files;
  for (auto& placed : files) {
    if (falls_back(placed)) set_aside_as_stray(placed);
  }
  return files;
}

}  // namespace

Grouping group_by_problem(const Path& chosen, Words paths) {
  if (paths.empty()) {
    paths = {chosen.empty() && stands_above_problems() ? Path(".")
                                                       : solution_folder(open_problem(chosen))};
  }
  Grouping grouping;
  std::map<std::string, std::size_t> positions;
  for (auto& [file, place, is_named, skip, cause] : place_all(chosen, paths)) {
    if (skip != Skip::none) {
      grouping.skipped.push_back(
          {.run = {.file = os::shown(file.path)}, .skip = skip, .skipped_because = cause});
      continue;
    }
    const auto [position, is_new] = positions.emplace(key_of(place), positions.size());
    if (is_new) grouping.problems.push_back({place});
    auto& group = grouping.problems[position->second];
    if (place.kind == ProblemPlace::Kind::page && place.folder != group.place.folder &&
        std::ranges::count(group.other_folders, place.folder) == 0)
      group.other_folders.push_back(place.folder);
    group.files.push_back(std::move(file));
  }
  return grouping;
}

}  // namespace judge
