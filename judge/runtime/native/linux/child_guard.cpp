// Also built alone, as guard.so, for runners that fork but are not linked with this one.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <string_view>

#include "native/system.hpp"

namespace judge::runner {

extern "C" void judge_guard_child(int parent) {
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) _exit(1);
  const char* given = std::getenv("JUDGE_NO_FORK");
  const std::string_view hex = given != nullptr ? given : "";
  std::array<sock_filter, 128> filter{};
  auto* bytes = reinterpret_cast<unsigned char*>(filter.data());
  for (std::size_t i = 0; i < hex.size() / 2 && i < sizeof filter; ++i) {
    std::from_chars(&hex[2 * i], &hex[2 * i] + 2, bytes[i], 16);
  }
  const sock_fprog program{static_cast<unsigned short>(hex.size() / 2 / sizeof(sock_filter)),
                           filter.data()};
  if (!hex.empty() && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) _exit(1);
}

}  // namespace judge::runner
