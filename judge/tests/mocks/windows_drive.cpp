// Preloaded, it makes the folder MOCK_DRIVE behave as the poorest Windows drive does. Every file
// there has the mode 777. Changes of modes and times, locks, links and inotify are refused.
#include <linux/fcntl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string_view>

// The C library's headers would declare each function below in a way of their own.
extern "C" long syscall(long number, ...) noexcept;

namespace {

/// `path` counts from the open `folder`. Without a path, it asks about `folder`, which may be a
/// file.
bool is_on_drive(int folder, const char* path = nullptr) {
  const char* drive = std::getenv("MOCK_DRIVE");
  if (drive == nullptr) return false;
  if (path != nullptr && *path == '/') return std::string_view(path).starts_with(drive);
  std::array<char, 32> link{"/proc/self/cwd"};
  if (folder != AT_FDCWD) std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", folder);
  std::array<char, PATH_MAX> target{};
  syscall(SYS_readlinkat, AT_FDCWD, link.data(), target.data(), target.size() - 1);
  return std::string_view(target.data()).starts_with(drive);
}

template <typename... Arguments>
int call_unless(bool refused, int error, long number, Arguments... arguments) {
  if (!refused) return static_cast<int>(syscall(number, arguments...));
  errno = error;
  return -1;
}

}  // namespace

extern "C" {

int open(const char* path, int flags, ...) {
  std::va_list list;
  va_start(list, flags);
  const auto mode = va_arg(list, unsigned);
  va_end(list);
  const auto file = syscall(SYS_openat, AT_FDCWD, path, flags, mode);
  if (file >= 0 && (flags & O_CREAT) != 0 && is_on_drive(AT_FDCWD, path))
    syscall(SYS_fchmod, file, 0777);
  return static_cast<int>(file);
}

int fchmod(int file, unsigned mode) {
  return call_unless(is_on_drive(file), EPERM, SYS_fchmod, file, mode);
}

int fchmodat(int folder, const char* path, unsigned mode, int /*flags*/) {
  return call_unless(is_on_drive(folder, path), EPERM, SYS_fchmodat, folder, path, mode);
}

int chmod(const char* path, unsigned mode) { return fchmodat(AT_FDCWD, path, mode, 0); }

int utimensat(int folder, const char* path, const void* times, int flags) {
  return call_unless(is_on_drive(folder, path), EPERM, SYS_utimensat, folder, path, times, flags);
}

int flock(int file, int operation) {
  return call_unless(is_on_drive(file), ENOLCK, SYS_flock, file, operation);
}

int symlinkat(const char* target, int folder, const char* path) {
  return call_unless(is_on_drive(folder, path), EPERM, SYS_symlinkat, target, folder, path);
}

int symlink(const char* target, const char* path) { return symlinkat(target, AT_FDCWD, path); }

int linkat(int old_folder, const char* old_path, int folder, const char* path, int flags) {
  return call_unless(is_on_drive(folder, path), EPERM, SYS_linkat, old_folder, old_path, folder,
                     path, flags);
}

int link(const char* old_path, const char* path) {
  return linkat(AT_FDCWD, old_path, AT_FDCWD, path, 0);
}

int inotify_add_watch(int watcher, const char* path, unsigned events) {
  return call_unless(is_on_drive(AT_FDCWD, path), ENOSYS, SYS_inotify_add_watch, watcher, path,
                     events);
}
}
