#include "store/problem_folder.hpp"

#include "os/files.hpp"
#include "os/scratch.hpp"
#include "text/error.hpp"

namespace judge {

void make_problem_folder(const Path& folder, const FolderContents& files) {
  namespace fs = std::filesystem;
  // cases/ goes last, since that makes it a problem.
  const auto parts = {"solution", "cases"};
  for (const auto* part : parts) {
    if (fs::exists(folder / part))
      fail("{folder} exists, and was left as it is; choose another folder",
           (folder / part).string());
  }
  std::error_code refusal;
  const bool is_new = fs::create_directories(folder, refusal);
  if (refusal)
    fail("cannot make {folder}: {cause}; choose another folder", folder.string(),
         refusal.message());
  try {
    os::Scratch::remove_abandoned(folder);
    const os::Scratch draft(folder);
    for (const auto& [name, text] : files) os::write_file(draft.path() / name, text);
    for (const auto* part : parts) fs::rename(draft.path() / part, folder / part);
  } catch (const std::exception&) {
    if (is_new) fs::remove_all(folder, refusal);
    throw;
  }
}

}  // namespace judge
