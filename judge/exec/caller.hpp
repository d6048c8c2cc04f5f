// Calls a program with fresh state each time, as cheaply as it allows. A shared process is trusted
// only with calls that return within all limits; any other is made again in a process of its own.
#pragma once

#include <span>

#include "exec/session.hpp"

namespace judge {

/// The results for the first inputs of a batch. There may be none: then ask again.
struct Batch {
  std::vector<std::string_view> answers;  ///< Valid until the next batch.
  std::optional<Execution> fresh;         ///< For the input after those.
  bool disagreed = false;                 ///< That input crashed only in the shared process.
};

/// Belongs to one thread. An input is the canonical text of a list of arguments.
class Caller {
 public:
  Caller(const Program& program, const Limits& limits, Isolation isolation);

  [[nodiscard]] Execution call_fresh(std::string_view input) const;
  /// Empty where the input needs `call_fresh`.
  std::optional<Execution> call_shared(std::string_view input);

  /// How many inputs the next batch should have.
  [[nodiscard]] std::size_t batch_size() const;
  Batch call_batch(std::span<const std::string_view> inputs, const Enough& enough = {});
  /// Batch after batch, until each input has had its turn. Time and memory may be left at 0.
  void call_each(std::span<const std::string_view> inputs,
                 const std::function<void(std::size_t, const Execution&)>& take);

  [[nodiscard]] Isolation isolation() const { return isolation_; }

 private:
  /// How many of the replies in `last_` stand. Ends the session unless all were given and do.
  std::size_t ask(std::string_view requests, std::size_t count, const Enough& enough);
  [[nodiscard]] bool shares() const { return isolation_ != Isolation::new_process && !slow_; }
  Execution call_alone(std::string_view input);

  const Program& program_;
  Limits limits_;
  Isolation isolation_;
  std::unique_ptr<Session> session_;
  Exchange last_;
  double first_peak_mb_ = 0;
  std::size_t batch_size_ = 1;
  std::size_t suspects_ = 0;  ///< Inputs to send one at a time, since one of them made trouble.
  bool slow_ = false;         ///< Calls take so long that sharing saves nothing.
};

Isolation stricter(Isolation isolation);

}  // namespace judge
