#include "cli/run_display.hpp"

#include <algorithm>

#include "report/blind_text.hpp"
#include "report/case_text.hpp"
#include "report/run_text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t few_cases = 8;

}  // namespace

RunDisplay::RunDisplay(const RunStyle& style, const Signature& signature,
                       const std::vector<Case>& cases)
    : style_(style),
      signature_(signature),
      lists_cases_(style.verbose || cases.size() <= few_cases),
      live_(!style.json && !style.blind && !lists_cases_),
      verdicts_(cases.size(), Verdict::skip),
      blind_lines_(cases.size()) {
  for (const auto& stored : cases) {
    name_width_ = std::max(name_width_, display_width(printable(stored.name)));
    if (!stored.has_tag(Case::efficiency_tag)) ++accuracy_count_;
  }
}

void RunDisplay::show(std::size_t position, const CaseResult& result) {
  if (style_.json) return;
  verdicts_[position] = result.verdict;
  const auto now = std::chrono::steady_clock::now();
  if (style_.blind) {
    blind_lines_[position] = report::blind_line(report::blinded(result, position, accuracy_count_));
    while (blind_lines_out_ < blind_lines_.size() && !blind_lines_[blind_lines_out_].empty())
      print(blind_lines_[blind_lines_out_++]);
  } else if (lists_cases_) {
    // A single failure follows in full.
    const bool alone = verdicts_.size() == 1;
    if (alone && is_failure(result.verdict) && !style_.verbose) return;
    print(report::case_line(result, screen_, name_width_));
    if (alone || style_.verbose) print(screen_.excerpt(result.output, alone ? 1000 : 9, "    │ "));
  } else if (verdicts_.size() < 200 || now - drawn_at_ > std::chrono::milliseconds(30)) {
    drawn_at_ = now;
    live_.show(report::marks_line(verdicts_, screen_));
  }
  if (!first_failure_ && is_failure(result.verdict)) first_failure_ = result;
  show_first_failure();
}

/// Only in a slow run: a quick one ends with its smallest failure soon enough.
void RunDisplay::show_first_failure() {
  using Seconds = std::chrono::duration<double>;
  if (!first_failure_ || has_shown_failure_ || style_.blind || lists_cases_) return;
  const auto elapsed = Seconds(std::chrono::steady_clock::now() - started_at_).count();
  if (elapsed < 0.5) return;
  const auto done = verdicts_.size() - std::ranges::count(verdicts_, Verdict::skip);
  if (elapsed * static_cast<double>(verdicts_.size() - done) < static_cast<double>(done)) return;
  has_shown_failure_ = true;
  live_.show("");
  print(report::case_line(*first_failure_, screen_) +
        report::failure_text(*first_failure_, signature_, screen_) +
        screen_.paragraph(
            say("That is the first failure. The other cases are still running; Ctrl-C stops."), 0,
            report::Tone::faint) +
        '\n');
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
