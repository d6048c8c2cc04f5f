// Case files. docs/cases.md describes them.
#pragma once

#include <vector>

#include "model/problem.hpp"

namespace judge {

/// `path` itself, or the folder's case files: examples.json, then the rest by name.
std::vector<Path> case_files_at(const Path& path);

/// Checks each case's form and types. Throws `Error` at the first fault.
std::vector<Case> parse_cases(std::string_view text, const Path& file, const Signature& signature);
/// Of all the files, with no name used twice.
std::vector<Case> load_cases(const std::vector<Path>& files, const Signature& signature);

/// As a case file has them.
std::string tags_text(const Words& tags);

/// `text` with the cases added at the end, and every byte of it kept. It must be a case file, or
/// empty for a new one.
std::string with_cases(std::string_view text, const std::vector<Case>& cases,
                       const Signature& signature);

}  // namespace judge
