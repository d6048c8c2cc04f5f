#include "engine/growth/climb.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "model/shape_name.hpp"
#include "text/message.hpp"

namespace judge {
namespace {

/// A guess that errs on the slow side: a steep last step is taken for exponential growth.
double expected_ms(const GrowthSeries& series, std::int64_t size) {
  const auto timings = series.timings();
  if (timings.empty()) return 0;
  const auto& last = timings.back();
  if (timings.size() < 2 || last.time_ms < 0.01) return last.time_ms;
  // Between sizes that lie close, the slope is mostly noise.
  auto earlier = timings.size() - 2;
  while (earlier > 0 && timings[earlier].size > 0.75 * last.size) --earlier;
  const auto& before = timings[earlier];
  const auto gain = std::log(last.time_ms / before.time_ms);
  const auto slope = gain / std::log(last.size / before.size);
  const auto next = static_cast<double>(size);
  // Exponential code would not have got past small sizes.
  if (slope > 3.5 && last.size <= 128)
    return last.time_ms * std::exp(gain * (next - last.size) / (last.size - before.size));
  return last.time_ms * std::pow(next / last.size, std::clamp(slope, 0.0, 3.5));
}

class Climber {
 public:
  Climber(const SizedInputs& inputs, const ClimbPlan& plan)
      : inputs_(inputs),
        plan_(plan),
        budget_(plan.budget_seconds > 0 ? plan.budget_seconds : INFINITY),
        reached_(inputs.shapes.size()),
        overhead_(inputs.shapes.size()) {
    result_.limits = plan.limits;
    result_.size_name = inputs.size_name;
    result_.largest = inputs.largest;
    result_.shortfall = inputs.shortfall;
    for (const auto& shape : inputs.shapes) result_.series.push_back({shape});
  }

  GrowthResult run() {
    std::vector<std::size_t> shapes(inputs_.shapes.size());
    std::iota(shapes.begin(), shapes.end(), 0);
    // All shapes while calls are cheap; then the one that looks worst has first claim on the rest.
    climb(shapes, std::min(budget_, 10.0) / 100, Care::survey);
    std::ranges::sort(shapes, std::greater(), [&](std::size_t shape) {
      return result_.series[shape].ms_at(inputs_.largest).value_or(0);
    });
    finish_worst();
    refine_worst(3, std::min(budget_, 10.0) / 4);
    finish_worst();
    for (const auto shape : shapes) {
      if (!is_failure(result_.finding())) finish(shape);
    }
    refine_worst(7, std::min(budget_, 10.0) / 3);
    result_.seconds = plan_.seconds_spent();
    return std::move(result_);
  }

 private:
  /// The seconds that a point took beside the call itself.
  struct Overhead {
    double least = INFINITY;  ///< Starting a process.
    double last = 0;          ///< That, and making and reading the latest input.
    std::size_t bytes = 0;    ///< Of that input.
  };

  [[nodiscard]] double seconds_left() const { return budget_ - plan_.seconds_spent(); }

  /// On a busy machine a call takes longer than the time that it is charged.
  [[nodiscard]] double longest_call() const { return std::max(0.05, seconds_left() * 0.6); }

  [[nodiscard]] bool can_go_on(std::size_t shape) const {
    const auto& series = result_.series[shape];
    return !failed_ && !series.complete &&
           (series.points.empty() || series.points.back().verdict == Verdict::ac);
  }

  /// Beyond starting a process.
  [[nodiscard]] double input_seconds(std::size_t shape, std::int64_t step) const {
    // With a short input the difference is only noise.
    constexpr std::size_t least_costly_bytes = 50'000;
    const auto& [least, last, bytes] = overhead_[shape];
    if (bytes < least_costly_bytes) return 0;
    return (last - least) * static_cast<double>(step) / static_cast<double>(reached_[shape]);
  }

  /// Twice the size, or less where that would take over ten times as long.
  [[nodiscard]] std::int64_t step_after(std::int64_t step,
                                        const std::vector<std::size_t>& shapes) const {
    const auto is_within = [&](std::int64_t next, double factor) {
      return std::ranges::all_of(shapes, [&](std::size_t shape) {
        const auto& series = result_.series[shape];
        return expected_ms(series, next) <= std::max(1.0, factor * expected_ms(series, step));
      });
    };
    constexpr std::int64_t few_sizes = 16;
    if (inputs_.largest <= few_sizes) return step + 1;
    // A last step that is short would give a slope of mostly noise.
    const bool is_last = static_cast<double>(step) * 2.5 >= static_cast<double>(inputs_.largest);
    auto next = is_last ? inputs_.largest : std::max<std::int64_t>(1, 2 * step);
    if (is_within(next, 16)) return next;
    while (next > step + 1 && !is_within(next, 4)) next = step + ((next - step) * 3 / 4);
    return next;
  }

  /// Where starting a process is slow, all shapes but the first leave out some steps.
  [[nodiscard]] std::size_t stride() const {
    const auto calls = std::log2(inputs_.largest) * static_cast<double>(inputs_.shapes.size());
    const auto start = overhead_.front().least;
    return std::isinf(start) ? 1 : 1 + static_cast<std::size_t>(start * calls / (0.4 * budget_));
  }

  /// Each shape goes on while its next call should take at most `most_seconds`.
  void climb(std::vector<std::size_t> shapes, double most_seconds, Care care) {
    auto step = reached_[shapes.front()];
    for (std::size_t turn = 0; !shapes.empty() && step < inputs_.largest; ++turn) {
      const auto earlier = std::exchange(step, step_after(step, shapes));
      const auto first = shapes.front();
      const bool all_take_part =
          turn == 1 || turn % stride() == 0 || step != 2 * earlier || step == inputs_.largest;
      for (const auto shape : std::vector(shapes)) {
        if (shape != first && !all_take_part) continue;
        const auto cost =
            (expected_ms(result_.series[shape], step) / 1000) + input_seconds(shape, step);
        if (can_go_on(shape) && cost <= std::min(most_seconds, seconds_left())) {
          advance(shape, step, care);
        } else {
          std::erase(shapes, shape);
        }
      }
    }
  }

  /// Goes as far as the budget lets it, and then to the largest size if one call would settle that.
  void finish(std::size_t shape) {
    if (can_go_on(shape)) climb({shape}, seconds_left() / 5, Care::exact);
    const auto projected = result_.series[shape].ms_at(inputs_.largest);
    if (!can_go_on(shape) || !projected) return;
    const auto cost = std::min(1.3 * *projected / 1000, plan_.limits.seconds);
    if (cost + input_seconds(shape, inputs_.largest) < longest_call())
      advance(shape, inputs_.largest, Care::exact);
  }

  void finish_worst() {
    if (const auto* worst = result_.worst())
      finish(static_cast<std::size_t>(worst - result_.series.data()));
  }

  void advance(std::size_t shape, std::int64_t step, Care care) {
    auto& series = result_.series[shape];
    const auto start = plan_.seconds_spent();
    const auto input = inputs_.make(shape, step);
    series.complete = step == inputs_.largest;
    if (!input || (!series.points.empty() && input->size <= series.points.back().size)) {
      // The largest valid input of this shape may be far from that of the problem.
      if (!series.complete) reached_[shape] = step;
      return;
    }
    const auto expected = expected_ms(series, step);
    auto point = time_once(shape, step, *input, care);
    auto& overhead = overhead_[shape];
    overhead.last = plan_.seconds_spent() - start - (point.time_ms / 1000);
    overhead.least = std::min(overhead.least, overhead.last);
    overhead.bytes = input->text.size();
    reached_[shape] = step;
    // One slow call by chance would shorten the next steps.
    if (point.verdict == Verdict::ac && point.time_ms > std::max(0.01, 2.5 * expected) &&
        point.time_ms < 50)
      repeat(shape, point, *input, care);
    series.points.push_back(std::move(point));
  }

  GrowthPoint time_once(std::size_t shape, std::int64_t step, const GrowthInput& input, Care care) {
    if (plan_.show) {
      plan_.show(say("Timing size {size}, {shape}", with_commas(input.size),
                     shape_name(inputs_.shapes[shape])));
    }
    auto limits = plan_.limits;
    limits.seconds = std::min(limits.seconds, longest_call());
    const auto execution = plan_.call(input.text, limits, care);
    GrowthPoint point{step, input.size, Verdict::ac, execution.time_ms, execution.memory_mb};
    if (execution.ending == Ending::out_of_time) {
      point.time_ms = limits.seconds * 1000;
      if (limits.seconds < plan_.limits.seconds) point.verdict = Verdict::incomplete;
    }
    if (const auto breach = breach_of(execution, plan_.limits);
        breach && point.verdict == Verdict::ac) {
      point.verdict = breach->verdict;
      point.message = breach->message;
      failed_ = true;
    }
    return point;
  }

  /// Noise only adds time, so the least is kept.
  void repeat(std::size_t shape, GrowthPoint& point, const GrowthInput& input, Care care) {
    const auto again = time_once(shape, point.step, input, care);
    ++point.calls;
    if (again.verdict == Verdict::ac) point.time_ms = std::min(point.time_ms, again.time_ms);
    if (is_failure(again.verdict)) point = again;
  }

  /// Adds a size in the last gap over which the time leaps. False if there is none.
  bool fill_gap(std::size_t shape) {
    auto& points = result_.series[shape].points;
    for (auto i = points.size(); i-- > 1;) {
      const auto& low = points[i - 1];
      const auto& high = points[i];
      const auto step = low.step + ((high.step - low.step) / 2);
      if (high.time_ms < std::max(1.0, 20 * low.time_ms) || step == low.step) continue;
      const auto input = inputs_.make(shape, step);
      if (!input || input->size <= low.size || input->size >= high.size) continue;
      points.insert(points.begin() + static_cast<std::ptrdiff_t>(i),
                    time_once(shape, step, *input, Care::exact));
      return true;
    }
    return false;
  }

  /// Of the sizes that a fit may use, the largest of those with the fewest calls. So repeats go
  /// round, and a slow spell of the machine spoils no size for good.
  GrowthPoint* next_to_repeat(std::size_t shape, int calls, double seconds) {
    GrowthPoint* next = nullptr;
    auto& points = result_.series[shape].points;
    for (auto& point : std::span(points).last(std::min<std::size_t>(points.size(), 8))) {
      const auto cost = (point.time_ms / 1000) + input_seconds(shape, point.step);
      const bool is_wanted = point.verdict == Verdict::ac && point.calls < calls &&
                             point.time_ms < plan_.limits.seconds * 500 && cost < seconds / 2;
      if (is_wanted && (next == nullptr || point.calls <= next->calls)) next = &point;
    }
    return next;
  }

  void refine_worst(int calls, double seconds) {
    const auto end = plan_.seconds_spent() + std::min(seconds, seconds_left());
    // Another shape may be the worst after any call.
    for (int fills = 4; result_.worst() != nullptr && plan_.seconds_spent() < end;) {
      const auto shape = static_cast<std::size_t>(result_.worst() - result_.series.data());
      if (!failed_ && fills-- > 0 && fill_gap(shape)) continue;
      auto* point = next_to_repeat(shape, calls, end - plan_.seconds_spent());
      const auto input = point != nullptr ? inputs_.make(shape, point->step) : std::nullopt;
      if (!input) return;
      // A call this short seldom loses its core.
      repeat(shape, *point, *input, point->time_ms < 1 ? Care::survey : Care::exact);
    }
  }

  const SizedInputs& inputs_;
  const ClimbPlan& plan_;
  double budget_;
  std::vector<std::int64_t> reached_;  ///< Each shape's latest step.
  std::vector<Overhead> overhead_;
  bool failed_ = false;
  GrowthResult result_;
};

}  // namespace

GrowthResult climb_sizes(const SizedInputs& inputs, const ClimbPlan& plan) {
  return Climber(inputs, plan).run();
}

}  // namespace judge
