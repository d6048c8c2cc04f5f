#include "engine/problem_place.hpp"

#include <algorithm>
#include <deque>
#include <fstream>

#include "builds/recipe.hpp"
#include "engine/command_line.hpp"
#include "engine/core/selection.hpp"
#include "engine/library.hpp"
#include "import/page/source.hpp"
#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

using PlaceKind = ProblemPlace::Kind;

/// BaekjoonHub begins a README with "# [level] title", and then the link. Empty for any other.
std::string link_in_readme(const Path& folder) {
  constexpr std::string_view before_link = "[문제 링크](";
  std::string start(600, '\0');
  std::ifstream(folder / "README.md").read(start.data(), std::ssize(start));
  const auto at = start.find(before_link);
  if (!without_bom(start).starts_with("# [") || at == std::string::npos) return "";
  start.erase(0, at + before_link.size());
  return start.substr(0, start.find(')'));
}

std::optional<ProblemPlace> place_at(const Path& folder) {
  if (std::error_code unreadable; std::filesystem::exists(problem_file_of(folder), unreadable))
    return ProblemPlace{PlaceKind::folder, folder};
  const auto link = link_in_readme(folder);
  if (link.empty()) return std::nullopt;
  const auto number = contains(link, "programmers.co.kr") ? lesson_number_in(link) : "";
  if (number.empty()) return ProblemPlace{PlaceKind::other_site, folder};
  return ProblemPlace{is_in_library(number) ? PlaceKind::library : PlaceKind::page, folder, number};
}

std::optional<ProblemPlace> place_above(Path folder) {
  for (;; folder = folder.parent_path()) {
    if (auto place = place_at(folder)) return place;
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

/// The nearest first. The folder may be a home, so the search is bounded until it finds one.
std::vector<ProblemPlace> places_below(const Path& top, std::size_t most) {
  constexpr std::size_t most_fruitless_entries = 5000;
  std::vector<ProblemPlace> places;
  std::size_t entries = 0;
  for (std::deque folders{top}; !folders.empty() && places.size() < most; folders.pop_front()) {
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folders.front(), unreadable)) {
      if (places.empty() && ++entries > most_fruitless_entries) return places;
      if (entry.is_symlink(unreadable) || !entry.is_directory(unreadable) ||
          entry.path().filename().string().starts_with('.'))
        continue;
      if (const auto place = place_at(entry.path())) {
        places.push_back(*place);
      } else {
        folders.push_back(entry.path());
      }
    }
  }
  return places;
}

/// `file` is the one that names the number, if any does.
ProblemPlace numbered_place(const std::string& number, const Path& file = {}) {
  if (is_in_library(number)) return {PlaceKind::library, {}, number};
  const auto cause =
      say("the library has no problem {number}; `{list}` lists those that it has. For another, "
          "save its page in a file, and import that with `{import}`",
          clip(number, 20), command_line({"problems"}),
          command_line({"new", "DIR", "--from", "page.txt"}));
  throw Error(file.empty() ? cause : os::shown(file).string() + ": " + cause);
}

ProblemPlace chosen_place(const Path& chosen) {
  if (std::error_code missing; std::filesystem::is_directory(chosen, missing)) {
    if (const auto place = place_at(std::filesystem::canonical(chosen))) return *place;
  }
  if (chosen.string().find_first_not_of("0123456789") == std::string::npos)
    return numbered_place(chosen);
  fail(
      "{folder} has no cases/problem.json; give a problem's folder or number, or make one with "
      "`judge new`",
      chosen.string());
}

/// The path itself if it is a folder. A file need not exist.
Path folder_of(const Path& path) {
  std::error_code unreadable;
  const auto whole = std::filesystem::absolute(path);
  const bool is_folder = std::filesystem::is_directory(whole, unreadable);
  return std::filesystem::weakly_canonical(is_folder ? whole : whole.parent_path(), unreadable);
}

/// As `new` would make it, but in memory.
Problem page_problem(const ProblemPlace& place, const std::vector<Path>& other_folders) {
  auto source = read_page_source(os::shown(place.folder / "README.md"), most_source_mb);
  auto& solutions = source.solutions;
  for (const auto& folder : other_folders)
    std::ranges::copy(read_page_source(folder, most_source_mb).solutions,
                      std::back_inserter(solutions));
  sort_by_stated_types(solutions);
  const auto imported = import_page(
      source.text, source.name,
      {solutions.empty() ? std::nullopt : std::optional(solutions.front().declared.declaration)});
  auto problem = parse_problem(problem_text(imported.problem), source.name.shown(), place.folder);
  problem.unread = imported.problem.unread;
  problem.cases = place.folder;
  problem.link = link_in_readme(place.folder);
  problem.page_cases = with_cases("", imported.examples, imported.problem.signature);
  problem.is_read_only = true;
  return problem;
}

Problem read_problem_at(const ProblemPlace& place, const std::vector<Path>& other_folders) {
  if (place.kind == PlaceKind::other_site) {
    fail("{folder} is not a Programmers problem, so the judge cannot run its solutions",
         os::shown(place.folder).string());
  }
  if (place.kind == PlaceKind::page) return page_problem(place, other_folders);
  if (auto problem = library_problem(place.number)) return *problem;
  auto problem = load_problem(place.kind == PlaceKind::folder ? place.folder : bundled_problem());
  problem.is_read_only = is_installed_copy(problem);
  return problem;
}

}  // namespace

ProblemPlace find_place(const Path& chosen, const Path& path) {
  if (!chosen.empty()) return chosen_place(chosen);
  const auto own = path.empty() ? std::nullopt : place_above(folder_of(path));
  if (const auto number = problem_number_in(path); number && !(own && own->number == *number))
    return numbered_place(*number, path);
  const auto working = place_above(std::filesystem::current_path());
  if (own && !(working && os::lies_in(working->folder, own->folder))) return *own;
  return working.value_or(ProblemPlace{});
}

bool stands_above_problems() {
  const auto here = std::filesystem::current_path();
  return !place_above(here) && !places_below(here, 1).empty();
}

Problem open_place(const ProblemPlace& place, const std::vector<Path>& other_folders) {
  auto problem = read_problem_at(place, other_folders);
  if (!place.number.empty()) problem.page_folder = place.folder;
  if (!place.folder.empty() && !os::lies_in(std::filesystem::current_path(), place.folder) &&
      problem.named_as.empty())
    problem.named_as = os::shown(place.folder);
  return problem;
}

Problem open_problem(const Path& chosen, const Path& file) {
  if (chosen.empty() && file.empty() && stands_above_problems()) {
    fail(
        "this folder is no problem, but has some below it, such as {example}; name a file, or give "
        "--problem DIR",
        os::shown(places_below(std::filesystem::current_path(), 1).at(0).folder).string());
  }
  auto problem = open_place(find_place(chosen, file));
  if (!chosen.empty()) problem.named_as = chosen;
  return problem;
}

std::vector<Problem> open_own_problems(const Path& chosen) {
  if (!chosen.empty() || !stands_above_problems()) return {open_problem(chosen)};
  auto places = places_below(std::filesystem::current_path(), SIZE_MAX);
  std::ranges::sort(places, {}, &ProblemPlace::folder);
  std::vector<Problem> problems;
  for (const auto& place : places) {
    if (place.kind == PlaceKind::folder) problems.push_back(open_place(place));
  }
  if (problems.empty()) {
    fail(
        "the problems below this folder are only pages, and have no cases of their own; "
        "`{command}` judges their solutions",
        command_line({"compare"}));
  }
  return problems;
}

}  // namespace judge
