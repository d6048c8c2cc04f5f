// Writes a seccomp program. libseccomp only names the calls: its rules cannot say "none of these
// values", and the kernel takes twice as long to load its programs.
#pragma once

#include <linux/filter.h>

#include <cerrno>
#include <cstdint>
#include <string_view>
#include <vector>

namespace judge::os {

/// Allows every system call that it is not told to deny. Calls are given by name, with spaces
/// between them. One that this architecture lacks is passed over.
class Filter {
 public:
  /// The low 32 bits of an argument, counted from 0.
  struct Bits {
    unsigned argument;
    std::uint32_t mask = UINT32_MAX;
  };
  using Values = std::vector<std::uint32_t>;

  Filter();

  /// With an `error` of 0, the call does nothing and succeeds.
  void deny(std::string_view calls, int error);
  /// With ENOSYS, as a kernel would that is older than the call of this number.
  void deny_from(std::uint32_t number);
  void deny_if(std::string_view calls, Bits bits, const Values& one_of, int error = EPERM);
  void deny_unless(std::string_view calls, Bits bits, const Values& one_of);

  [[nodiscard]] std::vector<sock_filter> program() const;

 private:
  void deny_by_argument(std::string_view calls, Bits bits, const Values& values, bool if_among,
                        int error);
  void deny_by_loaded(const Values& values, bool if_among, int error);
  void load(std::size_t offset);
  void add(std::uint16_t code, std::uint32_t operand, std::size_t skip_if_true = 0,
           std::size_t skip_if_false = 0);

  /// Between rules, the call's number is the loaded value.
  std::vector<sock_filter> steps_;
};

}  // namespace judge::os
