#include "engine/starting.hpp"

#include "languages/language.hpp"
#include "os/files.hpp"
#include "text/format.hpp"

namespace judge {

FolderContents case_files_of(const Problem& problem) {
  FolderContents files;
  for (const auto& entry : std::filesystem::directory_iterator(problem.cases)) {
    // The library keeps a slow solution for its own test.
    if (entry.is_regular_file() && entry.path().stem() != "slow")
      files["cases" / entry.path().filename()] = os::read_file(entry.path(), 64);
  }
  return files;
}

void copy_problem(const Problem& problem, const Path& folder, bool spoilers) {
  auto files = case_files_of(problem);
  const auto solutions = problem.root / "solution";
  if (spoilers && std::filesystem::exists(solutions)) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(solutions)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(problem.root)] = os::read_file(entry.path(), 64);
    }
  }
  files.try_emplace(Path("solution") / main_language().file_named("solution"),
                    main_language().source.starter(problem.signature).shown());
  make_problem_folder(folder, files);
}

bool write_starter(const Problem& problem, const Path& file) {
  const auto& source = language_of(file).source;
  const auto marker =
      problem.number.empty()
          ? ""
          : fmt::format("{} judge-problem: {}\n", source.syntax.line_comment, problem.number);
  return os::create_file(file, marker + source.starter(problem.signature).shown());
}

}  // namespace judge
