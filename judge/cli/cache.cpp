#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/setup.hpp"
#include "text/format.hpp"

namespace judge::cli {
namespace {

Exit show_cache() {
  const auto use = measure_cache();
  print(printable(use.folder.string()) + '\n' +
        screen().paragraph(say("{used} MB used of {most} MB. `judge cache clear` empties it; "
                               "JUDGE_CACHE_MB sets the bound.",
                               fmt::format("{:.1f}", static_cast<double>(use.bytes) / (1 << 20)),
                               use.most_bytes >> 20)));
  return Exit::accepted;
}

Exit empty_cache() {
  const auto left = clear_cache().bytes;
  print(screen().paragraph(
      left == 0
          ? say("The cache is empty.")
          : say_n(left, "{count} byte stays, which a running judge uses or you may not remove.",
                  "{count} bytes stay, which a running judge uses or you may not remove.")));
  return Exit::accepted;
}

}  // namespace

void declare_cache(Command& program) {
  program.add("cache", say("Show where the cache is, and its size"), "cache clear", show_cache)
      .add("clear", say("Empty the cache"), "cache clear", empty_cache);
}

}  // namespace judge::cli
