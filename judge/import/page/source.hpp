// Finds a page, and the solutions that were saved with it.
#pragma once

#include "import/import.hpp"

namespace judge {

struct SavedSolution {
  std::string file_name;
  std::string text;
  Declared declared;
};

struct PageSource {
  Message name;  ///< For messages.
  std::string text;
  /// Those beside a README that define `solution`, sorted by their stated types.
  std::vector<SavedSolution> solutions;
};

/// The one that states the most types comes first.
void sort_by_stated_types(std::vector<SavedSolution>& solutions);

/// `path` is a folder, a file, or - for standard input. Throws `Error` if it holds no page.
PageSource read_page_source(const std::string& path, std::size_t most_solution_mb);

}  // namespace judge
