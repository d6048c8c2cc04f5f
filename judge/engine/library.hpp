// The problems that come with the judge: archery, and the folders below its cases/library/.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// The archery problem's folder: the checkout's own, or the installed copy.
Path bundled_problem();
bool is_installed_copy(const Problem& problem);

bool is_in_library(const std::string& number);
/// False of a copy, and of archery, to which users add cases.
bool has_library_folder(const Problem& problem);
/// The folder that has its problem.json.
Path library_cases(const std::string& number);
/// Empty if the library has no such number.
std::optional<Problem> library_problem(const std::string& number);
/// Those whose number, title or set has the word, by number. Case and spaces do not matter.
std::vector<Problem> library_problems(std::string_view word = "");
/// The one that a page tells of, by its link or else by its title and examples.
std::optional<Problem> library_problem_of(std::string_view page, const Problem& imported,
                                          const std::vector<Case>& examples);

}  // namespace judge
