#include "exec/session.hpp"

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

Words environment_for(const Language& language, Isolation isolation, const Path& scratch) {
  auto variables = language.environment;
  variables.insert(variables.end(),
                   {"LANG=C.UTF-8", "HOME=" + scratch.string(), "TMPDIR=" + scratch.string()});
  if (isolation == Isolation::reload) variables.push_back("JUDGE_NO_FORK=" + os::no_fork_filter());
  if (isolation == Isolation::restore) {
    // The kernel would write rseq's area in a protected page, and a restore would undo lazy
    // binding.
    variables.insert(variables.end(), {"GLIBC_TUNABLES=glibc.pthread.rseq=0", "LD_BIND_NOW=1"});
  }
  return variables;
}

}  // namespace

/// The state of one `ask`.
class Session::Watch {
 public:
  Watch(Session& session, os::Process& process, std::size_t count, double patience)
      : session_(session),
        process_(process),
        count_(count),
        patience_(patience),
        meter_(process.id()) {}

  Exchange run(std::string_view requests, const Enough& enough) {
    while (lines_ < count_ && exchange_.ending == Ending::returned) {
      os::throw_if_interrupted();
      if (lines_ > 0 && enough && enough()) break;
      if (!requests.empty()) send(requests);
      wait(!requests.empty());
      collect_prints();
      receive();
      if (since_look_.seconds() * 1000 >= poll_ms || !session_.replies_.reader) look();
    }
    return finish();
  }

 private:
  void end(Ending ending, std::string detail = "") {
    if (exchange_.ending != Ending::returned) return;
    exchange_.ending = ending;
    exchange_.detail = std::move(detail);
  }

  void send(std::string_view& requests) const {
    const auto sent = write(session_.requests_.writer.get(), requests.data(), requests.size());
    if (sent > 0) requests.remove_prefix(sent);
    if (sent < 0 && errno == EPIPE) requests = {};
  }

  void wait(bool sending) const {
    std::array<pollfd, 3> ends{{{session_.replies_.reader.get(), POLLIN, 0},
                                {session_.prints_.reader.get(), POLLIN, 0},
                                {sending ? session_.requests_.writer.get() : -1, POLLOUT, 0}}};
    poll(ends.data(), ends.size(), session_.replies_.reader ? poll_ms : 1);
  }

  void collect_prints() {
    os::drain(session_.prints_.reader, [&](std::string_view piece) { prints_.add(piece); });
    if (prints_.size() > Limits::output_bytes) {
      end(Ending::too_much_output,
          fmt::format("It printed more than {} MB.", Limits::output_bytes >> 20));
    }
  }

  void receive() {
    auto& received = exchange_.received;
    const auto old_size = received.size();
    os::drain(session_.replies_.reader, [&](std::string_view piece) {
      received.insert(received.end(), piece.begin(), piece.end());
    });
    const std::string_view text(received.data(), received.size());
    const auto old_start = line_start_;
    for (auto end_of_line = text.find('\n', old_size); end_of_line < text.size();
         end_of_line = text.find('\n', line_start_)) {
      if (std::exchange(session_.started_, true)) {
        ++lines_;
        line_ends_.push_back(end_of_line);
        if (text[line_start_] != '=') end(Ending::crashed);
      } else {
        first_line_start_ = end_of_line + 1;
      }
      line_start_ = end_of_line + 1;
    }
    if (line_start_ != old_start) at_last_line_ = meter_;
    if (text.size() - line_start_ > Limits::answer_bytes ||
        text.size() > 2 * Limits::answer_bytes) {
      exchange_.fault = Fault{"answer"};
      end(Ending::crashed);
    }
  }

  /// True if the runner is done, or has said something that the judge has yet to read.
  [[nodiscard]] bool is_judges_turn() const {
    std::array<pollfd, 2> ends{
        {{session_.replies_.reader.get(), POLLIN, 0}, {session_.prints_.reader.get(), POLLIN, 0}}};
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
    // Runners get a minute to start, however busy the machine is.
    const double allowed = session_.started_ ? patience_ : 60;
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
    const auto scratch_bytes = os::size_of_tree(session_.scratch_.path());
    exchange_.left_files = scratch_bytes > 0;
    if (footprint.peak_mb > session_.limits_.memory_mb) end(Ending::out_of_memory);
    if (scratch_bytes >= Limits::scratch_bytes) {
      end(Ending::too_much_output,
          fmt::format("It wrote more than {} MB of files.", Limits::scratch_bytes >> 20));
    }
    if (footprint.threads > Limits::threads) {
      end(Ending::crashed, fmt::format("It started more than {} threads.", Limits::threads));
    }
  }

  void end_for_time() {
    // A slow language may not reach the output limit in time, though it does nothing but print.
    constexpr double flood_bytes_a_second = 64 << 10;
    if (static_cast<double>(prints_.size()) > flood_bytes_a_second * std::max(1.0, patience_)) {
      end(Ending::too_much_output, "It kept printing until its time was up.");
    }
    end(Ending::out_of_time);
    // Lets the runner flush what the solution had printed.
    kill(-process_.id(), SIGTERM);
    for (const os::Stopwatch waiting; session_.prints_.reader && waiting.seconds() < 0.05;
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
      exchange_.fault = parse_fault(line).value_or(Fault{"garbled"});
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
    if (!session_.started_) blame_start();
    return std::move(exchange_);
  }

  void blame_start() {
    // The kernel ends a program so when it has no room for its globals.
    const int status = exchange_.wait_status.value_or(0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGSEGV)
      exchange_.ending = Ending::out_of_memory;
    if (exchange_.ending == Ending::out_of_memory) return;
    fail("the {} runner did not start; check that {} works. It said: {}",
         session_.program_.language->name, session_.program_.command.front(),
         exchange_.output.empty() ? "nothing" : exchange_.output);
  }

  Session& session_;
  os::Process& process_;
  std::size_t count_;
  double patience_;
  os::TimeMeter meter_;
  os::TimeMeter at_last_line_ = meter_;
  os::Stopwatch since_look_;
  Prints prints_;
  Exchange exchange_;
  std::size_t lines_ = 0;
  std::size_t first_line_start_ = 0;
  std::size_t line_start_ = 0;
  std::vector<std::size_t> line_ends_;
};

Session::Session(const Program& program, Isolation isolation, const Limits& limits)
    : program_(program), limits_(limits) {
  constexpr std::array isolation_names{"reset", "renew", "once"};
  const auto& language = *program.language;
  const auto memory = std::to_string(limits.memory_mb);
  auto arguments = program.command;
  for (auto& word : arguments) {
    if (word.starts_with('-'))
      word = replace_all(replace_all(word, "{memory}", memory), "{stack}",
                         std::to_string(language.stack_kb));
  }
  arguments.insert(arguments.end(),
                   {isolation_names.at(static_cast<std::size_t>(isolation)), memory});
  if (isolation != Isolation::new_process) {
    os::enlarge(requests_);
    os::enlarge(replies_);
  }
  const os::Sandbox sandbox(scratch_.path(),
                            isolation == Isolation::reload && language.reloads_by_fork);
  // At half the limit, endless recursion is a stack overflow before it is MLE.
  const auto stack_bytes = static_cast<rlim_t>(std::min(128, limits.memory_mb / 2)) << 20;
  process_ = std::make_unique<os::Process>(
      os::Launch{.arguments = arguments,
                 .environment = environment_for(language, isolation, scratch_.path()),
                 .folder = scratch_.path(),
                 .descriptors = {prints_.writer.get(), prints_.writer.get(), requests_.reader.get(),
                                 replies_.writer.get()},
                 .resource_limits = {{RLIMIT_CORE, 0},
                                     {RLIMIT_STACK, stack_bytes},
                                     {RLIMIT_FSIZE, Limits::scratch_bytes},
                                     {RLIMIT_NOFILE, 128}},
                 .sandbox = &sandbox});
  for (auto* runners_end : {&requests_.reader, &replies_.writer, &prints_.writer})
    runners_end->reset();
  for (const auto* own_end : {&requests_.writer, &replies_.reader, &prints_.reader})
    os::set_nonblocking(*own_end);
}

Exchange Session::ask(std::string_view requests, std::size_t count, double patience,
                      const Enough& enough) {
  if (count == 0) return {};
  return Watch(*this, *process_, count, patience).run(requests, enough);
}

void Session::forget_peak() const { os::forget_peak(process_->id()); }

}  // namespace judge
