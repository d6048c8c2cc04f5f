#include "os/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace judge::os {
namespace {

std::atomic<int> received_signal{0};
std::atomic<bool> work_cancelled{false};

}  // namespace

void catch_signals() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { received_signal = signal; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  // A dead runner's pipe and a file size limit show as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // If the parent ignored it, the children's exit statuses would be lost.
  std::signal(SIGCHLD, SIG_DFL);
}

void set_cancelled(bool cancelled) { work_cancelled = cancelled; }

bool interrupted() { return received_signal != 0 || work_cancelled; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

}  // namespace judge::os
