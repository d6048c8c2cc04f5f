#include "os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <sys/statvfs.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include "os/failure.hpp"
#include "os/interrupt.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::os {
namespace {

namespace fs = std::filesystem;

bool write_all(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const auto written = write(file.get(), text.data(), text.size());
    if (written < 0) return false;
    text.remove_prefix(written);
  }
  return true;
}

Descriptor open_folder(const Path& folder) {
  return Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

Descriptor create(const Path& path, int if_it_exists = O_TRUNC, mode_t mode = 0666) {
  std::error_code reported_by_open;
  fs::create_directories(path.parent_path(), reported_by_open);
  return Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | if_it_exists | O_CLOEXEC, mode));
}

/// Removes what a failed write of `path` has left.
[[noreturn]] void give_up_draft(const Path& draft, const Path& path) {
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  fail_on(Action::write, path);
}

/// A drive without modes refuses any change, but has given the file the same one already.
bool give_mode(const Descriptor& file, mode_t mode) {
  struct stat status{};
  return (fstat(file.get(), &status) == 0 && status.st_mode == mode) ||
         fchmod(file.get(), mode) == 0;
}

/// The library's own copy gives up where it cannot set the mode afterwards.
void copy_one_file(const Path& from, const Path& to) {
  const auto copy = create(to, O_EXCL, static_cast<mode_t>(fs::status(from).permissions()));
  const auto take = [&](std::string_view piece) {
    if (!write_all(copy, piece)) fail_on(Action::write, to);
  };
  if (!copy) fail_on(Action::write, to);
  if (!read_pieces(from, take)) fail_on(Action::read, from);
}

/// For a folder on a drive without locks. It locks one byte of a file that every user may open,
/// at a place that the folder's name gives.
Descriptor lock_by_name(const Path& folder, bool exclusive, bool waits) {
  std::error_code vanished;
  const auto place = fs::hash_value(fs::canonical(folder, vanished)) >> 2;
  struct flock byte{.l_type = static_cast<short>(exclusive ? F_WRLCK : F_RDLCK),
                    .l_start = static_cast<off_t>(place),
                    .l_len = 1};
  Descriptor lock(open("/dev/null", O_RDWR | O_CLOEXEC));
  const bool held = fcntl(lock.get(), waits ? F_OFD_SETLKW : F_OFD_SETLK, &byte) == 0;
  return held ? std::move(lock) : Descriptor();
}

Descriptor take_lock(Descriptor opened, const Path& folder, bool exclusive, bool waits) {
  if (!opened) return opened;
  if (flock(opened.get(), (exclusive ? LOCK_EX : LOCK_SH) | (waits ? 0 : LOCK_NB)) == 0)
    return opened;
  if (errno == EWOULDBLOCK || errno == EINTR) return {};
  return lock_by_name(folder, exclusive, waits);
}

/// Page faults would take most of the time to read a large file, and huge pages have far fewer.
void reserve_for_file(std::string& text, std::size_t bytes) {
  constexpr std::size_t huge_page = 2 << 20;
  text.reserve(bytes);
  void* start = text.data();
  if (std::align(huge_page, huge_page, start, bytes) != nullptr)
    madvise(start, bytes - (bytes % huge_page), MADV_HUGEPAGE);
}

std::int64_t nanoseconds(const timespec& time) {
  return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
}

}  // namespace

bool read_pieces(const Path& path, const std::function<void(std::string_view)>& take) {
  // Standard input may be a socket, or another user's pipe, which cannot be opened again.
  const Descriptor file(path == standard_input ? dup(STDIN_FILENO)
                                               : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return false;
  std::array<char, 1 << 16> buffer;
  while (true) {
    const auto count = read(file.get(), buffer.data(), buffer.size());
    if (count <= 0) return count == 0;
    take({buffer.data(), static_cast<std::size_t>(count)});
  }
}

std::optional<std::string> try_read(const Path& path) {
  std::string text;
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); !no_size) reserve_for_file(text, size);
  if (!read_pieces(path, [&](std::string_view piece) { text += piece; })) return std::nullopt;
  return text;
}

std::string read_file(const Path& path, std::size_t most_mb) {
  std::string text;
  std::error_code no_size;
  if (const auto size = fs::file_size(path, no_size); size <= most_mb << 20)
    reserve_for_file(text, size);
  const auto take = [&](std::string_view piece) {
    if (text.size() + piece.size() > most_mb << 20) {
      fail("{file}: larger than the limit of {size} MB; split it or shorten it",
           shown(path).string(), most_mb);
    }
    text += piece;
  };
  if (!read_pieces(path, take)) fail_on(Action::read, path);
  return text;
}

void write_file(const Path& path, std::string_view text, std::string_view ending) {
  const auto file = create(path);
  if (!file || !write_all(file, text) || !write_all(file, ending)) fail_on(Action::write, path);
}

bool create_file(const Path& path, std::string_view text) {
  const auto file = create(path, O_EXCL);
  if (!file && errno == EEXIST) return false;
  if (!file) fail_on(Action::write, path);
  if (!write_all(file, text)) give_up_draft(path, path);
  return true;
}

void replace_file(const Path& path, std::string_view text) {
  struct stat old{};
  const bool existed = stat(path.c_str(), &old) == 0;
  // A pipe or a terminal has nothing to lose.
  if (existed && !S_ISREG(old.st_mode)) return write_file(path, text);
  if (existed && access(path.c_str(), W_OK) != 0) fail_on(Action::write, path);
  const auto target = fs::weakly_canonical(fs::absolute(path));
  // One name for each file, so that the next write replaces what a killed one left.
  const auto draft =
      target.parent_path() / fmt::format(".judge-draft-{:x}", fs::hash_value(target.filename()));
  unlink(draft.c_str());
  const auto file = create(draft);
  if (!file || !write_all(file, text) || (existed && !give_mode(file, old.st_mode)) ||
      fsync(file.get()) != 0 || rename(draft.c_str(), target.c_str()) != 0)
    give_up_draft(draft, path);
  if (const auto folder = open_folder(target.parent_path())) fsync(folder.get());
}

void copy_tree(const Path& from, const Path& to) {
  for (const auto& entry : fs::recursive_directory_iterator(from)) {
    const auto copy = to / entry.path().lexically_relative(from);
    if (entry.is_directory()) {
      fs::create_directory(copy);
    } else if (link(entry.path().c_str(), copy.c_str()) != 0) {
      copy_one_file(entry.path(), copy);
    }
  }
}

Descriptor lock_folder(const Path& folder) {
  auto lock = take_lock(open_folder(folder), folder, true, true);
  if (!lock) fail_on(Action::lock, folder);
  return lock;
}

Descriptor try_lock_folder(const Path& folder, bool exclusive) {
  auto opened = open_folder(folder);
  struct stat locked{};
  if (!opened || fstat(opened.get(), &locked) != 0) return {};
  auto lock = take_lock(std::move(opened), folder, exclusive, false);
  struct stat named{};
  // The last holder may have removed or replaced the folder just before it let go.
  const bool held = lock && lstat(folder.c_str(), &named) == 0 && locked.st_ino == named.st_ino;
  return held ? std::move(lock) : Descriptor();
}

std::string stamp_of(const Path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return "";
  return fmt::format("{}-{}-{}-{}", status.st_ino, status.st_size, nanoseconds(status.st_mtim),
                     nanoseconds(status.st_ctim));
}

std::int64_t changed_at(const Path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? nanoseconds(status.st_ctim) : 0;
}

std::uintmax_t size_of_tree(const Path& folder) {
  std::uintmax_t bytes = 0;
  std::error_code vanished;
  for (fs::recursive_directory_iterator it(folder, vanished), end; it != end;
       it.increment(vanished)) {
    struct stat status{};
    if (lstat(it->path().c_str(), &status) == 0) bytes += std::max<off_t>(status.st_size, 4096);
  }
  return bytes;
}

Path folder_for_programs(const std::vector<Path>& others) {
  const auto will_do = [](const Path& folder) {
    struct statvfs disk{};
    return statvfs(folder.c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) == 0 &&
           access(folder.c_str(), W_OK) == 0;
  };
  auto usual = fs::temp_directory_path();
  const auto other = std::ranges::find_if(others, will_do);
  return will_do(usual) || other == others.end() ? usual : *other;
}

Path own_program() { return fs::read_symlink("/proc/self/exe"); }

std::optional<Path> find_program(const std::string& name) {
  const auto search_path = contains(name, "/") ? "." : environment("PATH");
  for (const auto folder : split(search_path, ':')) {
    const auto program = Path(folder) / name;
    if (access(program.c_str(), X_OK) == 0 && !fs::is_directory(program))
      return fs::absolute(program);
  }
  return std::nullopt;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool lies_in(const Path& path, const Path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

Path shown(const Path& path) {
  std::error_code no_folder;
  const auto relative = path.lexically_normal().lexically_relative(fs::current_path(no_folder));
  return relative.empty() || *relative.begin() == ".." ? path : relative;
}

}  // namespace judge::os
