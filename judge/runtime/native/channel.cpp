// Requests in, replies out.
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "calls.hpp"
#include "runner.hpp"

namespace judge::runner {
namespace {

/// Ends the process when the judge has no more to say.
void read_more() {
  char* const start = channel->requests.data();
  const auto kept = channel->requests_end - channel->next_request;
  if (channel->next_request != start) std::memmove(start, channel->next_request, kept);
  channel->next_request = start;
  channel->requests_end = start + kept;
  const auto count =
      read(channel->request_descriptor, channel->requests_end, channel->requests.size() - kept);
  if (count > 0) {
    channel->requests_end += count;
  } else if (count == 0 || errno != EINTR) {
    _exit(0);
  }
}

}  // namespace

Channel* channel = nullptr;

void* map_shared(std::size_t bytes) {
  // Far from the solution's blocks, which then lie as they would in any other isolation.
  static std::uintptr_t far_away = std::uintptr_t{1} << 45;
  far_away += std::uintptr_t{1} << 32;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only a hint.
  void* memory = mmap(reinterpret_cast<void*>(far_away), bytes, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) _exit(1);
  return memory;
}

void open_channel(int request_descriptor, int reply_descriptor) {
  channel = static_cast<Channel*>(map_shared(sizeof(Channel)));
  channel->request_descriptor = request_descriptor;
  channel->reply_descriptor = reply_descriptor;
  channel->next_request = channel->requests_end = channel->requests.data();
  channel->replies_end = channel->draft_end = channel->replies.data();
}

void await_request() {
  for (std::ptrdiff_t searched = 0;; read_more()) {
    const auto size = channel->requests_end - channel->next_request;
    if (void* end = std::memchr(channel->next_request + searched, '\n', size - searched)) {
      channel->cursor = channel->next_request + 1;
      channel->next_request = static_cast<char*>(end) + 1;
      append("= ");
      return;
    }
    searched = size;
    send_replies();
  }
}

void finish_reply(long peak_kb) {
  append(" ");
  judge_write_integer(channel->call_ns);
  append(" ");
  judge_write_integer(peak_kb);
  append("\n");
  channel->replies_end = channel->draft_end;
  if (channel->stopped_ns - channel->sent_ns > 20'000'000 ||
      channel->replies_end - channel->replies.data() > 1 << 16) {
    send_replies();
  }
}

void append(std::string_view text) {
  if (text.size() > static_cast<std::size_t>(channel->replies.end() - channel->draft_end)) {
    report_fault("judge:answer");
  }
  std::memcpy(channel->draft_end, text.data(), text.size());
  channel->draft_end += text.size();
}

void send_replies() {
  for (const char* rest = channel->replies.data(); rest < channel->replies_end;) {
    const auto count = write(channel->reply_descriptor, rest, channel->replies_end - rest);
    if (count < 0 && errno != EINTR) _exit(1);
    if (count > 0) rest += count;
  }
  channel->replies_end = channel->draft_end = channel->replies.data();
  channel->sent_ns = now_ns();
}

void send_last_line() {
  append("\n");
  channel->replies_end = channel->draft_end;
  send_replies();
  while (true) {
    channel->next_request = channel->requests_end;
    read_more();
  }
}

}  // namespace judge::runner
