// What the engine finds, and the reports show.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/verdict.hpp"

namespace judge {

/// A table that explains an answer. The first row is its header; the first column labels rows.
struct ShownBoard {
  std::vector<Messages> rows;
  int marked_column = -1;
  Messages notes;
};

struct CaseResult {
  Case stored;
  Verdict verdict = Verdict::skip;
  double time_ms = 0;
  double memory_mb = 0;
  std::optional<Canonical<Value>> actual;
  bool actual_truncated = false;  ///< `actual` is only the start of a huge answer.
  std::string diagnosis;
  Message message;
  Message output;
  std::string signal;  ///< These two are as in `Execution`.
  Crash crash = Crash::other;
  ShownBoard board;
  Evidence evidence;

  /// The diagnosis of a wrong answer, else the verdict.
  [[nodiscard]] std::string kind() const;
};

/// What a second run under the sanitizers found out about a crash.
struct CrashStudy {
  std::string case_name;
  Message cause;
  std::string gdb_command;
};

struct RunResult {
  std::string file;
  bool compiled = true;
  Message compiler_text;  ///< Errors or warnings.
  std::vector<CaseResult> cases;
  std::optional<CrashStudy> crash_study;

  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] std::size_t count(Verdict wanted) const;
  /// Of the cases that did not fail.
  [[nodiscard]] Evidence evidence() const;
  /// In stored order; null if none failed.
  [[nodiscard]] const CaseResult* first_failure() const;
  /// Smallest input first.
  [[nodiscard]] std::vector<const CaseResult*> failures() const;
  /// Of the slowest case.
  [[nodiscard]] double time_ms() const;
  /// Of the hungriest case.
  [[nodiscard]] double memory_mb() const;
};

struct VerifyStatus {
  std::size_t checked = 0;           ///< Earlier progress included.
  std::optional<std::size_t> total;  ///< Empty when inputs are sampled.
  std::size_t failed = 0;
  std::size_t remaining = 0;  ///< Inputs that can still change the report.
  std::size_t checked_now = 0;
  double seconds = 0;

  [[nodiscard]] double rate() const {
    return seconds > 0 ? static_cast<double>(checked_now) / seconds : 0;
  }
  [[nodiscard]] std::optional<double> seconds_left() const;
};

/// Undefined behaviour that a plain process survived.
struct Hazard {
  int line = 0;  ///< 0 if it is not known.
  Message message;
  List input;
};

struct VerifyResult {
  std::string file;
  bool compiled = true;
  Message compiler_text;
  VerifyStatus status;
  Evidence evidence;
  std::map<std::string, std::size_t> failures_by_kind;  ///< By diagnosis, else by verdict.
  bool counted_all = false;                             ///< It went on after the first failure.
  std::size_t confirmed = 0;  ///< Failures that were also seen in a fresh process.
  std::optional<CaseResult> counterexample;
  bool smallest = false;              ///< No smaller input fails.
  bool unlisted = false;              ///< It is a stored case that the rules do not list.
  std::optional<CaseResult> suspect;  ///< A failure on an input that may be invalid.
  Messages unread;                    ///< The lines that make it so.
  std::vector<std::int64_t> largest;  ///< The greatest length tried of each parameter; -1 if none.
  std::vector<Hazard> hazards;
  Messages notes;
  std::optional<Case> saved;  ///< The stored case with its input, after --save.
  bool newly_saved = false;
  Messages saving_notes;

  [[nodiscard]] Verdict verdict() const;
  /// Every valid input was judged in full.
  [[nodiscard]] bool complete() const { return compiled && evidence.allows_pass(); }
};

struct CaseFault {
  std::string name;
  std::string place;
  std::string kind;  ///< "invalid", "duplicate" or "wrong-answer".
  Message cause;

  [[nodiscard]] Message text() const;
};

struct CaseCheck {
  ProblemLabel problem;
  std::size_t total = 0;
  std::vector<CaseFault> faults;
  std::size_t unconfirmed = 0;  ///< Cases to which the reference gives no answer.
  std::size_t classes = 0;
  std::vector<std::string> empty_classes;
  Messages notes;
};

struct Explanation {
  Case solved;
  ShownBoard board;
  std::optional<CaseResult> guess;
};

}  // namespace judge
