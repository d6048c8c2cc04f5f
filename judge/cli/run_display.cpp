#include "cli/run_display.hpp"

#include <algorithm>

#include "report/case_text.hpp"
#include "report/run_text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t few_cases = 8;

}  // namespace

RunDisplay::RunDisplay(const Options& options, const std::vector<Case>& cases)
    : options_(options),
      lists_cases_(options.verbose || cases.size() <= few_cases),
      live_(!options.json && !options.blind && !lists_cases_),
      verdicts_(cases.size(), Verdict::skip),
      blind_lines_(cases.size()) {
  for (const auto& stored : cases)
    name_width_ = std::max(name_width_, display_width(printable(stored.name)));
}

void RunDisplay::show(std::size_t position, const CaseResult& result) {
  if (options_.json) return;
  verdicts_[position] = result.verdict;
  if (options_.blind) {
    blind_lines_[position] = report::blind_line(report::blinded(result, position));
    while (blind_lines_out_ < blind_lines_.size() && !blind_lines_[blind_lines_out_].empty())
      print(blind_lines_[blind_lines_out_++]);
  } else if (lists_cases_) {
    // A single failure follows in full.
    const bool alone = verdicts_.size() == 1;
    if (alone && result.verdict != Verdict::ac && !options_.verbose) return;
    print(report::case_line(result, screen_, name_width_));
    if (alone || options_.verbose)
      print(screen_.excerpt(result.output, alone && options_.verbose ? 1000 : 9, "    │ "));
  } else if (verdicts_.size() < 200 || since_drawn_.seconds() > 0.03) {
    since_drawn_ = {};
    live_.show(report::marks_line(verdicts_, screen_));
  }
}

void RunDisplay::finish() {
  if (options_.json || options_.blind) return;
  if (lists_cases_) {
    if (verdicts_.size() > 1 && std::ranges::any_of(verdicts_, is_failure)) print("\n");
  } else if (prints_to_terminal() &&
             std::ranges::count(verdicts_, Verdict::skip) < std::ssize(verdicts_)) {
    live_.show(report::marks_line(verdicts_, screen_));
    print("\n");
  }
}

}  // namespace judge::cli
