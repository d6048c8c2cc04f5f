#pragma once

#include <chrono>

#include "cli/console.hpp"
#include "model/results.hpp"

namespace judge::cli {

struct RunStyle {
  bool json = false;
  bool blind = false;
  bool verbose = false;
};

/// Shows cases as they finish: a line each if they are few, else a mark each, so that the verdict
/// stays on one screen.
class RunDisplay {
 public:
  RunDisplay(const RunStyle& style, const Signature& signature, const std::vector<Case>& cases);

  void show(std::size_t position, const CaseResult& result);
  void finish();
  /// The one that a slow run has shown in full; null if none.
  [[nodiscard]] const CaseResult* shown_failure() const {
    return has_shown_failure_ && first_failure_ ? &*first_failure_ : nullptr;
  }

 private:
  void show_first_failure();

  RunStyle style_;
  const Signature& signature_;
  report::Screen screen_ = screen();
  bool lists_cases_;
  LiveLine live_;
  std::chrono::steady_clock::time_point drawn_at_;
  std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();
  std::optional<CaseResult> first_failure_;
  bool has_shown_failure_ = false;
  std::size_t accuracy_count_ = 0;
  std::size_t name_width_ = 0;
  std::vector<Verdict> verdicts_;
  Words blind_lines_;  ///< Held back until all before them are out, as on the site.
  std::size_t blind_lines_out_ = 0;
};

}  // namespace judge::cli
