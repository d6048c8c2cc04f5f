#include "builds/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "builds/hash.hpp"
#include "os/files.hpp"
#include "syntax/literal.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

constexpr const char* manifest_name = "manifest";

Path users_cache_folder() {
  if (const Path base = os::environment("XDG_CACHE_HOME"); !base.empty())
    return fs::absolute(base) / "judge";
  return Path("/") / os::environment("HOME") / ".cache/judge";
}

std::uintmax_t users_cache_bytes() {
  const auto text = os::environment("JUDGE_CACHE_MB");
  std::uint32_t megabytes = 1024;
  if (!text.empty() && std::from_chars(text.data(), text.data() + text.size(), megabytes).ptr !=
                           text.data() + text.size()) {
    fail("JUDGE_CACHE_MB is `{value}`; set it to a whole number of megabytes", text);
  }
  return std::uintmax_t{megabytes} << 20;
}

/// The seal covers the key too, so that one file cannot stand in for another.
std::string seal_of(const std::string& key, std::string_view text) {
  return hash_of_parts({key, hash_of(text)});
}

std::optional<std::string> read_sealed(const std::string& key, const Path& path) {
  auto text = os::try_read(path);
  if (!text || text->size() < hash_length) return std::nullopt;
  const auto seal = text->substr(text->size() - hash_length);
  text->resize(text->size() - hash_length);
  if (seal != seal_of(key, *text)) return std::nullopt;
  return text;
}

void mark_used(const Path& path) { utimensat(AT_FDCWD, path.c_str(), nullptr, 0); }

/// Of the names and contents of all files but the manifest.
std::string id_of(const std::string& key, const Path& folder) {
  Words parts{key};
  std::error_code unreadable;
  for (fs::recursive_directory_iterator it(folder, unreadable), end; it != end;
       it.increment(unreadable)) {
    const auto& path = it->path();
    if (path.filename() == manifest_name) continue;
    parts.push_back(
        fmt::format("{} {}", path.lexically_relative(folder).string(), hash_of_file(path)));
  }
  std::ranges::sort(parts);
  return hash_of_parts(parts);
}

bool can_run(const Path& path) { return access(path.c_str(), X_OK) == 0; }

/// These must stay able to run. On a drive without modes, all others become so too.
List programs_in(const Path& folder) {
  List names;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator it(folder, unreadable), end; it != end;
       it.increment(unreadable)) {
    if (can_run(it->path())) names.push_back({it->path().lexically_relative(folder).string()});
  }
  return names;
}

void remove_unless_used(const Path& path) {
  std::error_code ignored;
  const auto lock = os::try_lock_folder(path, true);
  if (lock || !fs::is_directory(path, ignored)) fs::remove_all(path, ignored);
}

}  // namespace

Draft::Draft(const Path& parent)
    : scratch(std::make_shared<os::Scratch>(parent)),
      started_ns(
          std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count()) {}

Cache::Cache() : Cache(users_cache_folder(), users_cache_bytes()) {}

Cache::Cache(Path folder, std::uintmax_t most_bytes)
    : folder_(std::move(folder)), most_bytes_(most_bytes) {
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  os::Scratch::remove_abandoned(folder_);
}

Draft Cache::new_draft() const {
  return Draft(os::folder_for_programs({folder_, "/tmp", "/var/tmp"}));
}

std::optional<CacheEntry> Cache::find(const std::string& key) const {
  auto entry = open_if_sound(key);
  std::error_code unreadable;
  if (!entry && fs::exists(folder_ / key, unreadable)) remove_unless_used(folder_ / key);
  return entry;
}

std::optional<CacheEntry> Cache::open_if_sound(const std::string& key) const {
  CacheEntry entry{.folder = folder_ / key, .lasting = true};
  auto lock = os::try_lock_folder(entry.folder, false);
  if (!lock) return std::nullopt;
  const auto manifest = parse_literal(read_sealed(key, entry.folder / manifest_name).value_or(""));
  if (!manifest) return std::nullopt;
  const auto& fields = manifest->get<List>();
  for (std::size_t i = 2; i + 1 < fields.size(); i += 2) {
    const auto& path = entry.dependencies.emplace_back(fields[i].get<std::string>());
    if (os::stamp_of(path) != fields[i + 1].get<std::string>()) return std::nullopt;
  }
  entry.id = id_of(key, entry.folder);
  if (entry.id != fields[0].get<std::string>()) return std::nullopt;
  for (const auto& program : fields[1].get<List>()) {
    if (!can_run(entry.folder / program.get<std::string>())) return std::nullopt;
  }
  mark_used(entry.folder);
  entry.hold = std::make_shared<os::Descriptor>(std::move(lock));
  return entry;
}

CacheEntry Cache::unkept(const std::string& key, const Draft& draft) {
  return {draft.folder(), id_of(key, draft.folder()), draft.dependencies, false, draft.scratch};
}

CacheEntry Cache::keep(const std::string& key, const Draft& draft) const {
  // File times come from a clock that may lag by a tick.
  constexpr std::int64_t clock_lag_ns = 10'000'000;
  auto loose = unkept(key, draft);
  List manifest{{loose.id}, {programs_in(draft.folder())}};
  for (const auto& path : draft.dependencies) {
    const auto stamp = os::stamp_of(path);
    // If it changed during the build, nobody knows which version was read.
    if (stamp.empty() || os::changed_at(path) > draft.started_ns - clock_lag_ns) return loose;
    manifest.insert(manifest.end(), {{path.string()}, {stamp}});
  }
  try {
    publish(key, draft, to_text(manifest));
  } catch (const std::runtime_error&) {
    return loose;
  }
  auto kept = find(key);
  count_addition(os::size_of_tree(folder_ / key));
  return kept && kept->id == loose.id ? *kept : loose;
}

void Cache::publish(const std::string& key, const Draft& draft, const std::string& manifest) const {
  os::Scratch copy(folder_);
  os::copy_tree(draft.folder(), copy.path());
  os::write_file(copy.path() / manifest_name, manifest, seal_of(key, manifest));
  remove_unless_used(folder_ / key);
  copy.keep_as(folder_ / key);
}

std::optional<std::string> Cache::recall(const std::string& key) const {
  mark_used(folder_ / key);
  return read_sealed(key, folder_ / key);
}

bool Cache::remember(const std::string& key, std::string_view text) const {
  if (!write_note(key, text)) return false;
  count_addition(text.size() + hash_length);
  return true;
}

bool Cache::write_note(const std::string& key, std::string_view text) const {
  try {
    const os::Scratch scratch(folder_);
    os::write_file(scratch.path() / key, text, seal_of(key, text));
    fs::rename(scratch.path() / key, folder_ / key);
  } catch (const std::runtime_error&) {
    return false;
  }
  return true;
}

void Cache::count_addition(std::uintmax_t bytes) const {
  // Measuring a full cache would add a fifth to each edit, so a tally says when that is due, and
  // a trim leaves room for many edits. It also corrects what racing judges have miscounted.
  const auto key = hash_of("tally");
  const auto tally = recall(key);
  auto used = tally ? std::stoull(*tally) + bytes : UINTMAX_MAX;
  if (used > most_bytes_) used = trim_to(most_bytes_ / 8 * 7);
  std::ignore = write_note(key, std::to_string(used));
}

std::uintmax_t Cache::trim_to(std::uintmax_t bytes) const {
  std::vector<std::pair<fs::file_time_type, Path>> items;
  std::error_code vanished;
  for (fs::directory_iterator it(folder_, vanished), end; it != end; it.increment(vanished)) {
    if (it->path().filename().string().size() != hash_length) continue;
    items.emplace_back(it->last_write_time(vanished), it->path());
  }
  std::ranges::sort(items, std::greater());
  std::uintmax_t total = 0;
  std::uintmax_t left = 0;
  for (const auto& [used, path] : items) {
    const auto size = fs::is_regular_file(path, vanished) ? fs::file_size(path, vanished)
                                                          : os::size_of_tree(path);
    if (vanished) continue;
    total += size;
    if (total > bytes || bytes == 0) remove_unless_used(path);
    if (fs::exists(path, vanished)) left += size;
  }
  return left;
}

}  // namespace judge
