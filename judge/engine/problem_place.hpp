// Which problem a file or a command is about. docs/commands.md has the rules.
#pragma once

#include <cstdint>

#include "model/problem.hpp"

namespace judge {

/// Where a problem is, before it is read.
struct ProblemPlace {
  enum class Kind : std::uint8_t {
    fallback,    ///< Nothing names a problem, so it is archery.
    folder,      ///< One with cases/problem.json.
    library,     ///< By a number, from a comment or from the page in `folder`.
    page,        ///< A BaekjoonHub folder of a problem that the library lacks.
    other_site,  ///< A BaekjoonHub folder of 백준 or the like.
  };

  Kind kind = Kind::fallback;
  Path folder;
  std::string number;
};

/// `chosen` is the value of --problem. `path` is a file or a folder. Either may be empty.
ProblemPlace find_place(const Path& chosen, const Path& path);
/// Whether the working folder has no problem, but there are some below it.
bool stands_above_problems();

/// Files in the other folders, which have the same page, may tell more of its signature.
Problem open_place(const ProblemPlace& place, const std::vector<Path>& other_folders = {});
Problem open_problem(const Path& chosen, const Path& file = {});
/// That one, or the problem folders below a working folder that has none.
std::vector<Problem> open_own_problems(const Path& chosen);

}  // namespace judge
