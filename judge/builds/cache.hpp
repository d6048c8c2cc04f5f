// Builds and notes that save time. Everything is checked when it is read and may fail to be
// written, so a corrupt, read-only or full cache only makes the judge slower.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "os/scratch.hpp"

namespace judge {

/// A folder of build products, which stays in place as long as a copy of this does.
struct CacheEntry {
  Path folder;
  std::string id;                  ///< Changes with any of its files.
  std::vector<Path> dependencies;  ///< Files whose change outdates it.
  bool lasting = false;            ///< It is in the cache, and so outlives the judge.
  std::shared_ptr<const void> hold;
};

/// A build in progress.
struct Draft {
  explicit Draft(const Path& parent);

  [[nodiscard]] const Path& folder() const { return scratch->path(); }

  std::shared_ptr<os::Scratch> scratch;
  std::int64_t started_ns;
  std::vector<Path> dependencies;
};

class Cache {
 public:
  /// The user's: $XDG_CACHE_HOME/judge, bounded by $JUDGE_CACHE_MB.
  Cache();
  Cache(Path folder, std::uintmax_t most_bytes);

  /// In a folder where programs can run.
  [[nodiscard]] Draft new_draft() const;
  /// Removes an entry that is damaged or out of date.
  [[nodiscard]] std::optional<CacheEntry> find(const std::string& key) const;
  /// Returns the draft itself where it cannot be kept.
  [[nodiscard]] CacheEntry keep(const std::string& key, const Draft& draft) const;
  [[nodiscard]] static CacheEntry unkept(const std::string& key, const Draft& draft);

  [[nodiscard]] std::optional<std::string> recall(const std::string& key) const;
  /// False if it could not be written.
  bool remember(const std::string& key, std::string_view text) const;

  /// Removes what was used longest ago, but not what a judge is using now. Returns the bytes left.
  std::uintmax_t trim_to(std::uintmax_t bytes) const;
  [[nodiscard]] const Path& folder() const { return folder_; }
  [[nodiscard]] std::uintmax_t most_bytes() const { return most_bytes_; }

 private:
  [[nodiscard]] std::optional<CacheEntry> open_if_sound(const std::string& key) const;
  void publish(const std::string& key, const Draft& draft, const std::string& manifest) const;
  [[nodiscard]] bool write_note(const std::string& key, std::string_view text) const;
  void count_addition(std::uintmax_t bytes) const;

  Path folder_;
  std::uintmax_t most_bytes_;
};

}  // namespace judge
