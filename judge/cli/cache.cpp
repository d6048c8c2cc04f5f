#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "os/files.hpp"

namespace judge::cli {

Exit cache_show_command(const Options& /*options*/) {
  const Cache cache;
  print(fmt::format(
      "{}\n{:.1f} MB used of {} MB. `judge cache clear` empties it; JUDGE_CACHE_MB sets the "
      "bound.\n",
      printable(cache.folder().string()),
      static_cast<double>(os::size_of_tree(cache.folder())) / (1 << 20), cache.most_bytes() >> 20));
  return Exit::accepted;
}

Exit cache_clear_command(const Options& /*options*/) {
  const Cache cache;
  // Waits for headers that are being precompiled, which would arrive just after.
  const auto lock = os::lock_folder(cache.folder());
  cache.trim_to(0);
  const auto left = os::size_of_tree(cache.folder());
  print(left == 0 ? "The cache is empty.\n"
                  : fmt::format("{} stay, which a running judge uses or you may not remove.\n",
                                counted(left, "byte")));
  return Exit::accepted;
}

}  // namespace judge::cli
