#include "import/page/source.hpp"

#include <algorithm>
#include <set>

#include "import/korean/phrase.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::set<Path> files_in(const Path& folder) {
  std::set<Path> files;
  std::error_code refusal;
  for (const auto& entry : std::filesystem::directory_iterator(folder, refusal)) {
    if (std::error_code broken; entry.is_regular_file(broken)) files.insert(entry.path());
  }
  if (refusal) fail("cannot read {folder}: {cause}", folder.string(), refusal.message());
  return files;
}

bool is_readme(const Path& file) { return lowered(file.filename()) == "readme.md"; }

Path page_in(const Path& folder) {
  std::vector<Path> pages;
  for (const auto& file : files_in(folder)) {
    if (is_readme(file)) return file;
    if (is_one_of(lowered(file.extension()), ".md|.html|.htm|.txt")) pages.push_back(file);
  }
  if (pages.size() != 1)
    fail("{folder} has no README.md; name one problem's folder, or its page", folder.string());
  return pages.front();
}

std::vector<SavedSolution> solutions_in(const Path& folder, std::size_t most_mb) {
  std::vector<SavedSolution> solutions;
  for (const auto& file : files_in(folder)) {
    const auto* language = find_language(file);
    if (language == nullptr) continue;
    auto text = os::read_file(file, most_mb);
    if (const auto declaration = language->source.find_declaration(text))
      solutions.push_back({file.filename(), std::move(text), {*declaration, language}});
  }
  sort_by_stated_types(solutions);
  return solutions;
}

}  // namespace

void sort_by_stated_types(std::vector<SavedSolution>& solutions) {
  std::ranges::sort(solutions, {}, [](const SavedSolution& solution) {
    const auto& declared = solution.declared.declaration;
    const auto unknown = std::count(declared.types.begin(), declared.types.end(), std::nullopt);
    return std::tuple(unknown, !declared.result, declared.has_wide_int, solution.file_name);
  });
}

PageSource read_page_source(const std::string& path, std::size_t most_solution_mb) {
  if (path == "-") return {say("standard input"), os::read_file(os::standard_input, most_page_mb)};
  std::error_code missing;
  const bool is_folder = std::filesystem::is_directory(path, missing);
  const auto page = is_folder ? page_in(path) : Path(path);
  PageSource source{page.string(), os::read_file(page, most_page_mb)};
  if (is_folder || is_readme(page))
    source.solutions =
        solutions_in(page.has_parent_path() ? page.parent_path() : ".", most_solution_mb);
  return source;
}

}  // namespace judge
