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
  RunDisplay(const RunStyle& style, const std::vector<Case>& cases);

  void show(std::size_t position, const CaseResult& result);
  void finish();

 private:
  RunStyle style_;
  report::Screen screen_ = screen();
  bool lists_cases_;
  LiveLine live_;
  std::chrono::steady_clock::time_point drawn_at_;
  std::size_t name_width_ = 0;
  std::vector<Verdict> verdicts_;
  Words blind_lines_;  ///< Held back until all before them are out, as on the site.
  std::size_t blind_lines_out_ = 0;
};

}  // namespace judge::cli
