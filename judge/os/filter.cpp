#include "os/filter.hpp"

#include <linux/seccomp.h>
#include <seccomp.h>

#include <bit>
#include <cerrno>
#include <cstddef>

#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::os {
namespace {

Filter::Values numbers_of(std::string_view calls) {
  Filter::Values numbers;
  for (const auto name : split(calls, ' ')) {
    const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
    if (number == __NR_SCMP_ERROR) fail("libseccomp does not know the system call {name}", name);
    if (number >= 0) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

Filter::Filter() {
  // At each start, the kernel would try the program on every call number, to remember the answers.
  // That costs more than it saves, and the kernel gives up at the sight of an argument.
  load(offsetof(seccomp_data, args));
  // A 32-bit call has other numbers.
  load(offsetof(seccomp_data, arch));
  deny_by_loaded({seccomp_arch_native()}, false, ENOSYS);
  load(offsetof(seccomp_data, nr));
}

void Filter::deny(std::string_view calls, int error) {
  deny_by_loaded(numbers_of(calls), true, error);
}

void Filter::deny_from(std::uint32_t number) {
  add(BPF_JMP | BPF_JGE, number, 0, 1);
  add(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS);
}

void Filter::deny_if(std::string_view calls, Bits bits, const Values& one_of, int error) {
  deny_by_argument(calls, bits, one_of, true, error);
}

void Filter::deny_unless(std::string_view calls, Bits bits, const Values& one_of) {
  deny_by_argument(calls, bits, one_of, false, EPERM);
}

std::vector<sock_filter> Filter::program() const {
  auto whole = *this;
  whole.add(BPF_RET, SECCOMP_RET_ALLOW);
  return whole.steps_;
}

void Filter::deny_by_argument(std::string_view calls, Bits bits, const Values& values,
                              bool if_among, int error) {
  static_assert(std::endian::native == std::endian::little);
  for (const auto number : numbers_of(calls)) {
    const auto test = steps_.size();
    add(BPF_JMP | BPF_JEQ, number);
    load(offsetof(seccomp_data, args) + (bits.argument * sizeof(std::uint64_t)));
    if (bits.mask != UINT32_MAX) add(BPF_ALU | BPF_AND, bits.mask);
    deny_by_loaded(values, if_among, error);
    load(offsetof(seccomp_data, nr));
    steps_[test].jf = static_cast<std::uint8_t>(steps_.size() - test - 1);
  }
}

void Filter::deny_by_loaded(const Values& values, bool if_among, int error) {
  if (values.empty() && if_among) return;
  // A match jumps to the denial or over it, and a miss of the last value does the other.
  const std::size_t on_match = if_among ? 0 : 1;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto later = values.size() - i - 1;
    add(BPF_JMP | BPF_JEQ, values[i], later + on_match, later == 0 ? 1 - on_match : 0);
  }
  add(BPF_RET, SECCOMP_RET_ERRNO | error);
}

void Filter::load(std::size_t offset) { add(BPF_LD | BPF_ABS, offset); }

void Filter::add(std::uint16_t code, std::uint32_t operand, std::size_t skip_if_true,
                 std::size_t skip_if_false) {
  steps_.push_back({code, static_cast<std::uint8_t>(skip_if_true),
                    static_cast<std::uint8_t>(skip_if_false), operand});
}

}  // namespace judge::os
