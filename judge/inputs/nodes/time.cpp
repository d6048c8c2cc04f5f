// A time or a date in a string: `time`, `range` and `month_days`. It stands for a count of its
// smallest unit.
#include <algorithm>
#include <array>
#include <chrono>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class TimeNode final : public Node {
 public:
  explicit TimeNode(NodeReading& reading)
      : Node(reading), pattern_(as_written(*reading.find("time"))) {
    read_pattern(reading);
    if (const auto* days = reading.find("month_days")) {
      if (days->as<std::int64_t>() == nullptr || !Integers{1, 99}.holds(days->get<std::int64_t>()))
        reading.refuse_value("month_days", say("a number from {least} to {most}", 1, 99));
      month_days_ = days->get<std::int64_t>();
      reading.describe("month_days",
                       say("each month of {name} has {days} days", reading.name(), month_days_));
    }
    read_range(reading);
  }

  [[nodiscard]] const Span* range() const override { return range_; }
  [[nodiscard]] Integers widths() const override {
    return {std::ssize(pattern_), std::ssize(pattern_)};
  }
  [[nodiscard]] bool is_numeric() const override { return true; }

  [[nodiscard]] double variety(const Bounds& /*bounds*/,
                               std::optional<std::size_t> /*column*/) const override {
    return static_cast<double>(width_of(range_->reach));
  }

  [[nodiscard]] std::optional<std::int64_t> number_of(std::string_view text) const override {
    if (text.size() != pattern_.size()) return std::nullopt;
    auto parts = earliest;
    for (auto unit = first_; unit <= last_; ++unit) {
      parts.at(unit) = 0;
      for (const char digit : text.substr(starts_.at(unit), symbols.at(unit).size())) {
        if (digit < '0' || digit > '9') return std::nullopt;
        parts.at(unit) = (10 * parts.at(unit)) + (digit - '0');
      }
    }
    // What does not exist, such as "09:65", is written back as something else.
    const auto number = count_of(parts);
    return number >= 0 && written(number) == text ? std::optional(number) : std::nullopt;
  }

 private:
  enum Unit : std::uint8_t { year, month, day, hour, minute, second, millisecond };
  using Parts = std::array<std::int64_t, 7>;
  static constexpr std::array<std::string_view, 7> symbols{"YYYY", "MM", "DD", "HH",
                                                           "MM",   "SS", "sss"};
  /// How many of each unit make the one before it.
  static constexpr Parts radixes{0, 12, 0, 24, 60, 60, 1000};
  static constexpr Parts earliest{0, 1, 1, 0, 0, 0, 0};

  void read_pattern(const NodeReading& reading) {
    std::array<int, 7> counts{};
    for (std::size_t at = 0; at < pattern_.size();) {
      const auto rest = std::string_view(pattern_).substr(at);
      std::size_t unit =
          std::ranges::find_if(symbols, [&](auto symbol) { return rest.starts_with(symbol); }) -
          symbols.begin();
      if (unit == month && (counts[hour] > 0 || !contains_any(pattern_, {"YYYY", "DD"})))
        unit = minute;
      if (unit == symbols.size()) {
        ++at;
        continue;
      }
      ++counts.at(unit);
      starts_.at(unit) = at;
      first_ = std::min(first_, unit);
      last_ = std::max(last_, unit);
      at += symbols.at(unit).size();
    }
    if (first_ > last_ || pattern_.size() > 64 ||
        !std::all_of(&counts.at(first_), &counts.at(last_) + 1,
                     [](int count) { return count == 1; }))
      reading.refuse_value(
          "time",
          say(R"(a pattern such as "HH:MM" or "YYYY.MM.DD", with no unit missing between two others)"));
  }

  [[nodiscard]] bool has_date() const { return first_ <= month; }

  void read_range(NodeReading& reading) {
    // The first unit may run on as far as its digits go.
    auto past = earliest;
    past.at(first_) =
        first_ == month ? 13 : std::stoll("1" + std::string(symbols.at(first_).size(), '0'));
    const Integers widest{0, count_of(past) - 1};
    auto usual = earliest;
    usual[year] = first_ == year ? 2000 : 0;
    if (first_ == year) past[year] = 2031;
    if (first_ >= hour) past.at(first_) = radixes.at(first_);

    const auto* stated = reading.find("range");
    Value ends = stated != nullptr
                     ? *stated
                     : Value{List{{written(count_of(usual))}, {written(count_of(past) - 1)}}};
    const auto wanted = [this] {
      return say("[least, most], each written as {pattern} or an expression", pattern_);
    };
    if (conform(ends, {Scalar::string, 1}, "") || ends.get<List>().size() != 2)
      reading.refuse_value("range", wanted());
    reading.describe(
        "time", say("{name} is a time as {pattern}, from {first} to {last}", reading.name(),
                    pattern_, as_written(ends.get<List>()[0]), as_written(ends.get<List>()[1])));
    for (auto& end : std::get<List>(ends.data)) {
      const auto& text = end.get<std::string>();
      if (const auto number = number_of(text)) {
        end.data = *number;
      } else if (std::ranges::none_of(text, [](char byte) { return byte >= 'A'; })) {
        reading.refuse_value("range", wanted());
      }
    }
    auto& span = reading.span({"range", "", widest, wanted}, &ends);
    span.site.round = last_ == day ? month_days_ : radixes.at(last_);
    range_ = &span;
  }

  [[nodiscard]] std::int64_t count_of(const Parts& parts) const {
    auto count = parts.at(first_);
    if (has_date()) {
      count = (12 * parts[year]) + parts[month] - 1;
      if (last_ == year) return parts[year];
      if (last_ == month || count < 0) return count;
      count = (month_days_ > 0 ? count * month_days_ : days_before(count)) + parts[day] - 1;
    }
    for (auto unit = std::max<std::size_t>(first_ + 1, hour); unit <= last_; ++unit)
      count = (count * radixes.at(unit)) + parts.at(unit);
    return count;
  }

  static constexpr std::chrono::sys_days first_day = std::chrono::year(0) / 1 / 1;

  /// Of the month with this number, counted from January of the year 0.
  static std::int64_t days_before(std::int64_t months) {
    const auto date =
        std::chrono::year(static_cast<int>(months / 12)) / static_cast<int>((months % 12) + 1) / 1;
    return (std::chrono::sys_days(date) - first_day).count();
  }

  [[nodiscard]] Parts parts_of(std::int64_t count) const {
    auto parts = earliest;
    for (auto unit = last_; unit > first_ && unit >= hour; --unit) {
      parts.at(unit) = count % radixes.at(unit);
      count /= radixes.at(unit);
    }
    if (!has_date() || last_ == year) {
      parts.at(first_) = count;
      return parts;
    }
    if (last_ > month && month_days_ > 0) {
      parts[day] += count % month_days_;
      count /= month_days_;
    } else if (last_ > month) {
      const std::chrono::year_month_day date(first_day + std::chrono::days(count));
      parts[day] = static_cast<unsigned>(date.day());
      count = (12 * static_cast<int>(date.year())) + static_cast<unsigned>(date.month()) - 1;
    }
    parts[year] = count / 12;
    parts[month] += count % 12;
    return parts;
  }

  [[nodiscard]] std::string written(std::int64_t count) const {
    auto text = pattern_;
    auto parts = parts_of(count);
    for (auto unit = first_; unit <= last_; ++unit) {
      for (auto digit = symbols.at(unit).size(); digit-- > 0; parts.at(unit) /= 10)
        text[starts_.at(unit) + digit] = static_cast<char>('0' + (parts.at(unit) % 10));
    }
    return text;
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto number = number_of(value.get<std::string>());
    if (!number)
      return scope.cause([&] {
        return say("{name} is {value}, but must be a time that exists, written as {pattern}",
                   scope.name(), preview(value), printable(pattern_));
      });
    const auto range = range_->allowed(scope);
    if (range.holds(*number)) return std::nullopt;
    const auto shown = [&](std::int64_t end) {
      return printable(written(std::clamp(end, range_->fixed.least, range_->fixed.most)));
    };
    return scope.cause([&] {
      return say("{name} is {value}, but must be from {first} to {last}", scope.name(),
                 preview(value), shown(range.least), shown(range.most));
    });
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    made.data = written(drawing.integer(range_->site, drawing.range_of(*range_), spot));
  }

  std::string pattern_;
  std::array<std::size_t, 7> starts_{};  ///< Of each unit in the pattern.
  std::size_t first_ = symbols.size();
  std::size_t last_ = 0;
  std::int64_t month_days_ = 0;  ///< 0 if the calendar holds.
  const Span* range_ = nullptr;
};

}  // namespace

NodePointer read_time_node(NodeReading& reading) {
  if (reading.type() != Type{Scalar::string} || !reading.is_kind("time")) return nullptr;
  return std::make_unique<TimeNode>(reading);
}

}  // namespace judge
