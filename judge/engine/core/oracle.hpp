// The one place that calls the reference. It is a witness that may be slow, crash, overflow or be
// lucky. That becomes a gap in the evidence, and never an error or a solution's failure.
#pragma once

#include "engine/core/rules.hpp"
#include "exec/executor.hpp"

namespace judge {

/// The expected answer to an input, or why there is none.
struct Answer {
  /// The same as one line, for tables and the cache. An answer's line is its text.
  [[nodiscard]] std::string line() const;
  static Answer from_line(std::string_view line);
  static std::optional<Gap> gap_in(std::string_view line);

  /// Gives the case this answer, or this gap.
  void fill_in(Case& asked) const;

  std::string text;  ///< Canonical.
  std::optional<Gap> gap;
  Message why;
};

/// A runner's answer as a value, which is `Foreign` if it cannot be read.
Value parse_answer(std::string_view text);
/// Whether an argument has rows of several lengths.
bool has_uneven_table(std::string_view input);

/// Belongs to one thread. An input is the canonical text of a valid list of arguments.
class Oracle {
 public:
  /// How long to wait for an answer that would be welcome, but is not needed.
  static constexpr double brief_seconds = 2;

  /// Without `seconds`, it waits as long as any solution may take.
  explicit Oracle(const BuiltProblem& built, std::optional<double> seconds = {});

  /// Remembered in the cache. Does not try an input beyond those that took too long already.
  Answer answer(std::string_view input, bool try_anyway = false);
  /// As `answer`, for many small inputs, which are not worth remembering one by one.
  std::vector<Answer> answer_all(std::span<const std::string_view> inputs);
  /// As `answer`, but cross-examined at once, since it will be stored or shown as the truth.
  Answer vouch_for(std::string_view input, Rules& rules);

  /// Why the reference's answer in the case cannot be trusted, if so. This takes more builds and
  /// calls, so it is for when someone answers otherwise: `disputed`.
  std::optional<Answer> cross_examine(const Case& answered, const Value& disputed, Rules& rules);
  /// Of a call made now, in a fresh process. Empty if it does not return.
  [[nodiscard]] std::optional<double> time_ms(std::string_view input) const;
  /// There is no reference, or it has been seen to answer by luck.
  [[nodiscard]] std::optional<Answer> reason_not_to_ask() const;

 private:
  [[nodiscard]] std::optional<Answer> if_likely_too_slow(std::string_view input) const;
  std::optional<Answer> dissent_from(const Case& answered, Rules& rules) const;
  Answer answer_in(const Execution& execution, std::string_view input);
  [[nodiscard]] std::string describe(std::string_view input) const;

  const BuiltProblem& built_;
  Limits limits_;
  Executor reference_;
  std::vector<Executor> variations_;
  std::optional<Executor> trapping_;
  bool has_checks_ = false;
};

}  // namespace judge
