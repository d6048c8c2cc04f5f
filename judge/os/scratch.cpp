#include "os/scratch.hpp"

#include <sys/stat.h>

#include <cstdlib>

#include "os/failure.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge::os {
namespace {

constexpr std::string_view scratch_prefix = ".judge-scratch-";

/// A solution may have made folders that their owner cannot enter.
void remove_tree(const Path& path) {
  if (rmdir(path.c_str()) == 0 || unlink(path.c_str()) == 0) return;
  std::error_code ignored;
  if (!std::filesystem::is_directory(std::filesystem::symlink_status(path, ignored))) return;
  chmod(path.c_str(), S_IRWXU);
  for (std::filesystem::directory_iterator it(path, ignored), end; it != end;
       it.increment(ignored)) {
    remove_tree(it->path());
  }
  rmdir(path.c_str());
}

thread_local std::unique_ptr<Scratch> spare_scratch;

bool is_as_new(const Path& folder) {
  namespace fs = std::filesystem;
  std::error_code unreadable;
  return fs::symlink_status(folder, unreadable).permissions() == fs::perms::owner_all &&
         fs::directory_iterator(folder, unreadable) == fs::directory_iterator() && !unreadable;
}

}  // namespace

Scratch::Scratch(const Path& parent) {
  // Another judge may take a new folder for abandoned before it is locked.
  for (int attempt = 0; attempt < 100 && !lock_; ++attempt) {
    auto name = (std::filesystem::absolute(parent) / scratch_prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) fail_on(Action::make_scratch, parent);
    path_ = name;
    lock_ = try_lock_folder(path_, true);
    if (!lock_) rmdir(path_.c_str());
  }
  if (!lock_) fail("cannot lock a folder in {folder}; use a local disk", parent.string());
}

Scratch::~Scratch() {
  if (!path_.empty()) remove_tree(path_);
}

void Scratch::keep_as(const Path& target) {
  if (rename(path_.c_str(), target.c_str()) != 0) fail_on(Action::make, target);
  path_.clear();
  lock_.reset();
}

void Scratch::remove_abandoned(const Path& parent) {
  std::error_code ignored;
  for (std::filesystem::directory_iterator it(parent, ignored), end; it != end;
       it.increment(ignored)) {
    const auto& path = it->path();
    struct stat status{};
    if (!path.filename().string().starts_with(scratch_prefix)) continue;
    if (lstat(path.c_str(), &status) != 0 || status.st_uid != geteuid()) continue;
    if (const auto lock = try_lock_folder(path, true)) remove_tree(path);
  }
}

LentScratch::LentScratch() : folder_(std::move(spare_scratch)) {
  // Under --watch, it may have lain here for days.
  if (!folder_ || !is_as_new(folder_->path())) folder_ = std::make_unique<Scratch>();
}

LentScratch::~LentScratch() {
  if (is_as_new(folder_->path())) spare_scratch = std::move(folder_);
}

}  // namespace judge::os
