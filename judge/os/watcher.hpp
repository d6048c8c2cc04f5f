#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "text/text.hpp"

namespace judge::os {

/// Notices saves by looking at files' stamps. Unlike inotify, that also sees a save by rename,
/// through a symbolic link, or from the other side of a shared folder.
class Watcher {
 public:
  /// `list_files` is asked at every look, so new files count as changes.
  explicit Watcher(std::function<std::vector<Path>()> list_files);

  /// From now on, also watches these. Not while `run_until_change` runs.
  void include(const std::vector<Path>& files);
  /// Runs `work`, and interrupts it if a file changes meanwhile. False if that happened.
  bool run_until_change(const std::function<void()>& work);
  /// Returns once the files have changed and an editor has finished with them.
  void wait_for_change();

 private:
  using Stamps = std::map<Path, std::string>;

  [[nodiscard]] Stamps look() const;

  std::function<std::vector<Path>()> list_files_;
  std::vector<Path> included_;
  Stamps seen_;
};

}  // namespace judge::os
