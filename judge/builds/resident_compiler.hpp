// A compiler on a virtual machine spends most of its first build warming up, so it is kept for the
// next.
#pragma once

#include <mutex>

#include "builds/cache.hpp"
#include "os/resident_tool.hpp"

namespace judge {

struct CompileRequest {
  Words start;        ///< The command that starts the compiler.
  CacheEntry runner;  ///< What that command runs from. With another id, it is another compiler.
  Words words;
  Path folder;  ///< Holds the source, and gets what the compiler makes of it.
  std::function<void()> on_wait;
};

struct ResidentLimits {
  double seconds = os::most_tool_seconds;
  /// For a request whose result nobody wants. Waiting for it beats warming up again.
  double abandoned_seconds = 20;
  double memory_mb = 1024;  ///< A compiler that has grown larger is replaced.
};

/// Takes requests from any thread, in turn. The compiler never sees a build's own folder: it works
/// on a copy, in a folder that is emptied for each request.
class ResidentCompiler {
 public:
  explicit ResidentCompiler(ResidentLimits limits = {}) : limits_(limits) {}

  /// If a compiler that has worked before ends or hangs, a new one gets the request.
  os::Completed compile(const CompileRequest& request);
  /// Unless a compiler is running, starts one on the request, and does not wait for it.
  void warm_up(const CompileRequest& request);

 private:
  [[nodiscard]] bool is_running(const CompileRequest& request) const;
  void start(const CompileRequest& request);
  void hand_over(const CompileRequest& request);
  os::Completed attempt(const CompileRequest& request);

  ResidentLimits limits_;
  std::mutex mutex_;
  CacheEntry runner_;
  std::unique_ptr<os::ResidentTool> tool_;
};

}  // namespace judge
