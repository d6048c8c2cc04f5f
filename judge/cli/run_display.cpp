#include "cli/run_display.hpp"

#include <algorithm>

#include "report/case_text.hpp"
#include "report/run_text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t few_cases = 8;

}  // namespace

RunDisplay::RunDisplay(const RunStyle& style, const std::vector<Case>& cases)
    : style_(style),
      lists_cases_(style.verbose || cases.size() <= few_cases),
      live_(!style.json && !style.blind && !lists_cases_),
      verdicts_(cases.size(), Verdict::skip),
      blind_lines_(cases.size()) {
  for (const auto& stored : cases)
    name_width_ = std::max(name_width_, display_width(printable(stored.name)));
}

void RunDisplay::show(std::size_t position, const CaseResult& result) {
  if (style_.json) return;
  verdicts_[position] = result.verdict;
  const auto now = std::chrono::steady_clock::now();
  if (style_.blind) {
    blind_lines_[position] = report::blind_line(report::blinded(result, position));
    while (blind_lines_out_ < blind_lines_.size() && !blind_lines_[blind_lines_out_].empty())
      print(blind_lines_[blind_lines_out_++]);
  } else if (lists_cases_) {
    // A single failure follows in full.
    const bool alone = verdicts_.size() == 1;
    if (alone && result.verdict != Verdict::ac && !style_.verbose) return;
    print(report::case_line(result, screen_, name_width_));
    if (alone || style_.verbose)
      print(screen_.excerpt(result.output, alone && style_.verbose ? 1000 : 9, "    │ "));
  } else if (verdicts_.size() < 200 || now - drawn_at_ > std::chrono::milliseconds(30)) {
    drawn_at_ = now;
    live_.show(report::marks_line(verdicts_, screen_));
  }
}

void RunDisplay::finish() {
  if (style_.json || style_.blind) return;
  if (lists_cases_) {
    if (verdicts_.size() > 1 && std::ranges::any_of(verdicts_, is_failure)) print("\n");
  } else if (prints_to_terminal() &&
             std::ranges::count(verdicts_, Verdict::skip) < std::ssize(verdicts_)) {
    live_.show(report::marks_line(verdicts_, screen_));
    print("\n");
  }
}

}  // namespace judge::cli
