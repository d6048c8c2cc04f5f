#include "engine/library.hpp"

#include <algorithm>

#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr const char* archery_number = "92342";

/// In a build folder, this holds links to the checkout.
Path bundle_folder() {
  return os::own_program().parent_path().parent_path() / "share/judge/archery";
}

Path library_folder() {
  return std::filesystem::weakly_canonical(bundle_folder() / "cases/library");
}

std::string folded(std::string_view text) {
  auto plain = replace_all(text, " ", "");
  for (auto& byte : plain)
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  return plain;
}

bool has_examples(const Problem& problem, const std::vector<Case>& examples) {
  const auto own = load_cases({problem.cases / "examples.json"}, problem.signature);
  return std::ranges::all_of(examples, [&](const Case& example) {
    return std::ranges::any_of(own, [&](const Case& stored) {
      return stored.input.text() == example.input.text() &&
             stored.expected.text() == example.expected.text();
    });
  });
}

}  // namespace

Path bundled_problem() {
  if (!std::filesystem::exists(problem_file_of(bundle_folder()))) {
    fail("no problem is here, and the bundled one is missing from {folder}; give --problem DIR",
         bundle_folder().string());
  }
  return std::filesystem::canonical(bundle_folder() / "cases").parent_path();
}

bool is_installed_copy(const Problem& problem) { return problem.root == bundle_folder(); }

bool is_in_library(const std::string& number) {
  if (number.empty() || number.find_first_not_of("0123456789") != std::string::npos) return false;
  std::error_code too_long;
  return std::filesystem::exists(library_cases(number), too_long);
}

bool has_library_folder(const Problem& problem) {
  return problem.is_read_only && problem.cases.parent_path() == library_folder();
}

Path library_cases(const std::string& number) {
  return number == archery_number ? bundle_folder() / "cases" : library_folder() / number;
}

std::optional<Problem> library_problem(const std::string& number) {
  if (!is_in_library(number)) return std::nullopt;
  const auto folder = library_cases(number);
  const bool is_archery = number == archery_number;
  auto problem = is_archery ? load_problem(bundled_problem()) : load_problem(folder, folder);
  problem.named_as = problem.number = number;
  problem.is_read_only = true;
  return problem;
}

std::vector<Problem> library_problems(std::string_view word) {
  Words numbers{archery_number};
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(library_folder(), missing))
    numbers.push_back(entry.path().filename());
  std::ranges::sort(numbers, {},
                    [](const auto& number) { return std::pair(number.size(), number); });
  std::vector<Problem> found;
  for (const auto& number : numbers) {
    auto problem = library_problem(number);
    if (problem &&
        contains(folded(join({number, problem->title, problem->set}, "\n")), folded(word)))
      found.push_back(std::move(*problem));
  }
  return found;
}

std::optional<Problem> library_problem_of(std::string_view page, const Problem& imported,
                                          const std::vector<Case>& examples) {
  const auto has_same_parameters = [&](const Problem& problem) {
    return parameter_names(problem.signature) == parameter_names(imported.signature);
  };
  if (auto linked = library_problem(lesson_number_in(page)); linked && has_same_parameters(*linked))
    return linked;
  // Titles repeat on the site, and one short example may fit two problems.
  if (examples.size() < (imported.title.empty() ? 2U : 1U)) return std::nullopt;
  for (auto& problem : library_problems(imported.title)) {
    if (has_same_parameters(problem) && has_examples(problem, examples)) return problem;
  }
  return std::nullopt;
}

}  // namespace judge
