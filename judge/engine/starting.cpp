#include "engine/starting.hpp"

#include "engine/setup.hpp"
#include "languages/language.hpp"
#include "os/files.hpp"
#include "store/problem_file.hpp"
#include "store/problem_folder.hpp"

namespace judge {

void copy_bundled_problem(const Path& folder, bool spoilers) {
  const auto source = bundled_problem();
  FolderContents files;
  for (const auto* part : {"cases", "solution"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source / part)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(source)] = os::read_file(entry.path(), 64);
    }
  }
  if (!spoilers) {
    std::erase_if(files, [](const auto& file) { return *file.first.begin() == "solution"; });
    files[Path("solution") / main_language().file_named("solution")] =
        main_language().source.starter(load_problem(source).signature);
  }
  make_problem_folder(folder, files);
}

bool write_starter(const Problem& problem, const Path& file) {
  return os::create_file(file, language_of(file).source.starter(problem.signature));
}

}  // namespace judge
