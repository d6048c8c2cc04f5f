#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/setup.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

Exit show_cache() {
  const auto use = measure_cache();
  print(
      fmt::format("{}\n{:.1f} MB used of {} MB. `judge cache clear` empties it; JUDGE_CACHE_MB "
                  "sets the bound.\n",
                  printable(use.folder.string()), static_cast<double>(use.bytes) / (1 << 20),
                  use.most_bytes >> 20));
  return Exit::accepted;
}

Exit empty_cache() {
  const auto left = clear_cache().bytes;
  print(left == 0 ? "The cache is empty.\n"
                  : fmt::format("{} stay, which a running judge uses or you may not remove.\n",
                                counted(left, "byte")));
  return Exit::accepted;
}

}  // namespace

void declare_cache(Command& program) {
  program.add("cache", "Show where the cache is, and its size", "cache clear", show_cache)
      .add("clear", "Empty the cache", "cache clear", empty_cache);
}

}  // namespace judge::cli
