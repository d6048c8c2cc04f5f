// A tool that is slow to start, and so stays to take one request after another.
#pragma once

#include <memory>
#include <optional>
#include <thread>

#include "os/clock.hpp"
#include "os/command.hpp"
#include "os/process.hpp"
#include "os/scratch.hpp"

namespace judge::os {

/// The tool works in a scratch folder of its own. It reads requests on descriptor 3: words that
/// each end with a zero byte, and then an empty word. When it has printed all that it has to say,
/// it replies on 4 with `0` for success or `1` for failure. It ends with this object, or with the
/// judge. Any thread may use it, one at a time.
class ResidentTool {
 public:
  ResidentTool(const Words& arguments, const Path& parent_of_folder);

  [[nodiscard]] const Path& folder() const { return folder_.path(); }
  [[nodiscard]] bool has_ended() const { return process_->has_ended(); }
  /// True from a request until `await` returns.
  [[nodiscard]] bool is_busy() const { return since_request_.has_value(); }
  [[nodiscard]] double peak_mb() const;

  void ask(const Words& request);
  /// Ends the tool if it has not replied `most_seconds` after the request. If the wait is
  /// interrupted, the tool works on, and can be awaited again.
  Completed await(double most_seconds, const std::function<void()>& on_wait = {});

 private:
  void send();

  Scratch folder_;
  Pipe requests_;
  Pipe replies_;
  Pipe prints_;
  std::string unsent_;
  std::string printed_;
  std::optional<Stopwatch> since_request_;
  /// Only sleeps: the kernel kills a child when the thread that started it ends.
  std::jthread parent_;
  std::unique_ptr<Process> process_;
};

}  // namespace judge::os
