#include "exec/watch.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "exec/prints.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "os/meter.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr int poll_ms = 10;

/// The state of one exchange.
class Watch {
 public:
  Watch(RunnerProcess& runner, std::size_t count, double patience)
      : runner_(runner),
        process_(*runner.process),
        count_(count),
        patience_(patience),
        meter_(process_.id()) {}

  Exchange run(std::string_view requests, const Enough& enough) {
    while (lines_ < count_ && exchange_.ending == Ending::returned) {
      os::throw_if_interrupted();
      if (lines_ > 0 && enough && enough()) break;
      if (!requests.empty()) send(requests);
      wait(!requests.empty());
      collect_prints();
      receive();
      if (since_look_.seconds() * 1000 >= poll_ms || !runner_.replies.reader) look();
    }
    return finish();
  }

 private:
  void end(Ending ending, Message detail = {}) {
    if (exchange_.ending != Ending::returned) return;
    exchange_.ending = ending;
    exchange_.detail = std::move(detail);
  }

  void send(std::string_view& requests) const {
    const auto sent = write(runner_.requests.writer.get(), requests.data(), requests.size());
    if (sent > 0) requests.remove_prefix(sent);
    if (sent < 0 && errno == EPIPE) requests = {};
  }

  void wait(bool sending) const {
    std::array<pollfd, 3> ends{{{runner_.replies.reader.get(), POLLIN, 0},
                                {runner_.prints.reader.get(), POLLIN, 0},
                                {sending ? runner_.requests.writer.get() : -1, POLLOUT, 0}}};
    poll(ends.data(), ends.size(), runner_.replies.reader ? poll_ms : 1);
  }

  void collect_prints() {
    os::drain(runner_.prints.reader, [&](std::string_view piece) { prints_.add(piece); });
    if (prints_.size() > Limits::output_bytes) {
      end(Ending::too_much_output,
          say("It printed more than {size} MB.", Limits::output_bytes >> 20));
    }
  }

  void receive() {
    auto& received = exchange_.received;
    const auto old_size = received.size();
    os::drain(runner_.replies.reader, [&](std::string_view piece) {
      received.insert(received.end(), piece.begin(), piece.end());
    });
    const std::string_view text(received.data(), received.size());
    const auto old_start = line_start_;
    for (auto end_of_line = text.find('\n', old_size); end_of_line < text.size();
         end_of_line = text.find('\n', line_start_)) {
      if (std::exchange(runner_.started, true)) {
        ++lines_;
        line_ends_.push_back(end_of_line);
        if (text[line_start_] != '=' && text[line_start_] != '~') end(Ending::crashed);
      } else {
        first_line_start_ = end_of_line + 1;
      }
      line_start_ = end_of_line + 1;
    }
    if (line_start_ != old_start) at_last_line_ = meter_;
    if (text.size() - line_start_ > Limits::answer_bytes ||
        text.size() > 2 * Limits::answer_bytes) {
      exchange_.fault = Fault{"judge:answer"};
      end(Ending::crashed);
    }
  }

  /// True if the runner is done, or has said something that the judge has yet to read.
  [[nodiscard]] bool is_judges_turn() const {
    std::array<pollfd, 2> ends{
        {{runner_.replies.reader.get(), POLLIN, 0}, {runner_.prints.reader.get(), POLLIN, 0}}};
    return lines_ >= count_ || exchange_.ending == Ending::crashed ||
           poll(ends.data(), ends.size(), 0) > 0;
  }

  void sample_time() {
    meter_.sample([this] { return is_judges_turn(); });
  }

  void look() {
    since_look_ = {};
    sample_time();
    measure();
    if (lines_ >= count_) return;
    // A runner that forks makes the call in its child.
    for (const auto child : os::children_of(process_.id())) hold_to_limits(os::footprint_of(child));
    // Runners get a minute to start, however busy the machine is.
    const double allowed = runner_.started ? patience_ : 60;
    if (process_.has_ended()) {
      receive();
      if (lines_ < count_) end(Ending::crashed);
    } else if (meter_.charged_seconds() - at_last_line_.charged_seconds() > allowed ||
               meter_.watched_seconds() - at_last_line_.watched_seconds() > (10 * allowed) + 10) {
      end_for_time();
    }
  }

  void measure() {
    const auto footprint = os::footprint_of(process_.id());
    exchange_.peak_mb = std::max(exchange_.peak_mb, footprint.peak_mb);
    scratch_bytes_ = os::size_of_tree(runner_.scratch.path());
    exchange_.left_files = scratch_bytes_ > 0;
    hold_to_limits(footprint);
  }

  void hold_to_limits(const os::Footprint& footprint) {
    if (scratch_bytes_ + footprint.unlinked_bytes >= Limits::scratch_bytes) {
      end(Ending::too_much_output,
          say("It wrote more than {size} MB of files.", Limits::scratch_bytes >> 20));
    }
    if (footprint.peak_mb > runner_.limits.memory_mb) end(Ending::out_of_memory);
    if (footprint.threads > Limits::threads) {
      end(Ending::crashed, say("It started more than {number} threads.", Limits::threads));
    }
  }

  void end_for_time() {
    // A slow language may not reach the output limit in time, though it does nothing but print.
    constexpr double flood_bytes_a_second = 64 << 10;
    if (static_cast<double>(prints_.size()) > flood_bytes_a_second * std::max(1.0, patience_)) {
      end(Ending::too_much_output, say("It kept printing until its time was up."));
    }
    end(Ending::out_of_time);
    // Lets the runner flush what the solution had printed.
    kill(-process_.id(), SIGTERM);
    for (const os::Stopwatch waiting; runner_.prints.reader && waiting.seconds() < 0.05;
         collect_prints())
      wait(false);
  }

  void read_lines() {
    const std::string_view text(exchange_.received.data(), exchange_.received.size());
    exchange_.replies.reserve(line_ends_.size());
    auto start = first_line_start_;
    for (const auto end_of_line : line_ends_) {
      const auto line = text.substr(start, end_of_line - start);
      start = end_of_line + 1;
      if (const auto reply = parse_reply(line); reply && exchange_.replies.size() < count_) {
        exchange_.replies.push_back(*reply);
        continue;
      }
      exchange_.fault = parse_fault(line).value_or(Fault{});
      end(Ending::crashed);
      return;
    }
  }

  Exchange finish() {
    measure();
    collect_prints();
    sample_time();
    read_lines();
    if (exchange_.ending != Ending::returned) {
      const bool died = process_.has_ended();
      const int status = process_.stop();
      if (died) exchange_.wait_status = status;
      collect_prints();
    }
    exchange_.output = prints_.text();
    exchange_.charged_seconds = meter_.charged_seconds();
    if (!runner_.started) blame_start();
    return std::move(exchange_);
  }

  void blame_start() {
    // The kernel ends a program so when it has no room for its globals.
    const int status = exchange_.wait_status.value_or(0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV)
      exchange_.ending = Ending::out_of_memory;
    if (exchange_.ending == Ending::out_of_memory) return;
    fail("the {language} runner did not start; check that {program} works. It said: {output}",
         runner_.program.language->name, runner_.program.command.front(),
         exchange_.output.empty() ? say("nothing") : exchange_.output);
  }

  RunnerProcess& runner_;
  os::Process& process_;
  std::size_t count_;
  double patience_;
  os::TimeMeter meter_;
  os::TimeMeter at_last_line_ = meter_;
  os::Stopwatch since_look_;
  Prints prints_;
  Exchange exchange_;
  std::uintmax_t scratch_bytes_ = 0;
  std::size_t lines_ = 0;
  std::size_t first_line_start_ = 0;
  std::size_t line_start_ = 0;
  std::vector<std::size_t> line_ends_;
};

}  // namespace

Exchange watch_exchange(RunnerProcess& runner, std::string_view requests, std::size_t count,
                        double patience, const Enough& enough) {
  if (count == 0) return {};
  return Watch(runner, count, patience).run(requests, enough);
}

}  // namespace judge
