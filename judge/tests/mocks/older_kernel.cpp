// Preloaded into the judge, it stands for a kernel whose Landlock has the version MOCK_LANDLOCK,
// and which has no seccomp if MOCK_NO_SECCOMP is set. The real kernel enforces the rules that such
// a kernel would accept, and by Landlock's promise of compatibility it enforces no more.
#include <dlfcn.h>
#include <linux/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdint>
#include <cstdlib>

namespace {

using Arguments = std::array<long, 6>;

/// Rights to files, rights to the network, and scopes.
using Rights = std::array<std::uint64_t, 3>;
constexpr std::array<Rights, 7> rights_by_version{
    {{}, {0x1fff}, {0x3fff}, {0x7fff}, {0x7fff, 3}, {0xffff, 3}, {0xffff, 3, 3}}};

long refuse(int error) {
  errno = error;
  return -1;
}

long call_kernel(long number, const Arguments& given) {
  static const auto real = reinterpret_cast<long (*)(long, ...)>(dlsym(RTLD_NEXT, "syscall"));
  return real(number, given[0], given[1], given[2], given[3], given[4], given[5]);
}

long create_ruleset(const Arguments& given) {
  const char* setting = std::getenv("MOCK_LANDLOCK");
  const long version = setting != nullptr ? std::strtol(setting, nullptr, 10) : 0;
  if (version == 0) return refuse(ENOSYS);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): system calls pass pointers so.
  const auto* wanted = reinterpret_cast<const std::uint64_t*>(given[0]);
  if (wanted == nullptr) return version;
  for (std::size_t i = 0; i < given[1] / sizeof *wanted; ++i) {
    if ((wanted[i] & ~rights_by_version.at(version).at(i)) != 0) return refuse(EINVAL);
  }
  return call_kernel(SYS_landlock_create_ruleset, given);
}

Arguments take(std::va_list list) {
  Arguments given{};
  for (auto& argument : given) argument = va_arg(list, long);
  return given;
}

}  // namespace

extern "C" long syscall(long number, ...) noexcept {
  std::va_list list;
  va_start(list, number);
  const auto given = take(list);
  va_end(list);
  return number == SYS_landlock_create_ruleset ? create_ruleset(given) : call_kernel(number, given);
}

extern "C" int prctl(int option, ...) noexcept {
  std::va_list list;
  va_start(list, option);
  const auto given = take(list);
  va_end(list);
  const bool refused = option == PR_SET_SECCOMP && std::getenv("MOCK_NO_SECCOMP") != nullptr;
  return static_cast<int>(
      refused ? refuse(EINVAL)
              : call_kernel(SYS_prctl, {option, given[0], given[1], given[2], given[3]}));
}
