#pragma once

#include <memory>

#include "os/descriptor.hpp"
#include "text/text.hpp"

namespace judge::os {

/// A private folder that goes with its owner. It is locked while the owner lives, so that
/// `remove_abandoned` can tell those that a killed judge left behind.
class Scratch {
 public:
  explicit Scratch(const Path& parent = std::filesystem::temp_directory_path());
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const Path& path() const { return path_; }
  /// Renames the folder to `target`, which must not exist or be empty, and gives it up.
  void keep_as(const Path& target);

  static void remove_abandoned(const Path& parent = std::filesystem::temp_directory_path());

 private:
  Path path_;
  Descriptor lock_;
};

/// An empty scratch folder for one process. If it is left empty, the thread's next process gets it:
/// making and removing a folder costs a tenth of a start.
class LentScratch {
 public:
  LentScratch();
  LentScratch(const LentScratch&) = delete;
  LentScratch& operator=(const LentScratch&) = delete;
  ~LentScratch();

  [[nodiscard]] const Path& path() const { return folder_->path(); }

 private:
  std::unique_ptr<Scratch> folder_;
};

}  // namespace judge::os
