// A double: `range`.
#include <algorithm>
#include <bit>
#include <cmath>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class RealNode : public Node {
 public:
  explicit RealNode(NodeReading& reading)
      : Node(reading), site_(reading.site()), assumes_range_(reading.is_assumed("range")) {
    const auto wanted = [] { return say("[least, most], of the type {type}", "double"); };
    const auto ends = reading.list("range", Scalar::real, wanted);
    if (reading.find("range") == nullptr) {
      reading.lacks("range");
      return;
    }
    if (ends.size() != 2 || ends[0].get<double>() > ends[1].get<double>())
      reading.refuse_value("range", wanted());
    range_ = {ends[0].get<double>(), ends[1].get<double>()};
    reading.describe("range", fmt::format("{} <= ", range_.least) + reading.name() +
                                  fmt::format(" <= {}", range_.most));
  }

  [[nodiscard]] double variety(const Bounds& /*bounds*/,
                               std::optional<std::size_t> /*column*/) const override {
    return 1000;
  }

 private:
  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    if (range_.holds(value.get<double>()) || (assumes_range_ && !scope.heeds_assumptions))
      return std::nullopt;
    return scope.cause([&] {
      return say("{name} is {value}, but must be {range}", scope.name(), value.get<double>(),
                 spell_range(range_));
    });
  }

  /// The tape has the whole part, the quarters, and the bits in which the rest differs. So smaller
  /// picks give rounder numbers.
  void make(Drawing& drawing, Spot spot, Value& made) const override {
    auto& tape = drawing.tape;
    const Tape::Group group(tape);
    const auto whole_part = [](double real) {
      return static_cast<std::int64_t>(std::clamp(real, -1e18, 1e18));
    };
    const auto wanted = tape.replays() ? 0 : drawing.picker->real(site_, range_, spot);
    const auto whole = static_cast<double>(tape.pick(
        whole_part(range_.least), whole_part(range_.most), [&] { return whole_part(wanted); }));
    const auto quarters = tape.pick(-3, 3, [&] {
      return static_cast<std::int64_t>(std::clamp((wanted - whole) * 4, -3.0, 3.0));
    });
    const auto round = std::bit_cast<std::int64_t>(whole + (static_cast<double>(quarters) / 4));
    const auto real = std::bit_cast<double>(round ^ tape.pick(INT64_MIN, INT64_MAX, [&] {
      return round ^ std::bit_cast<std::int64_t>(wanted);
    }));
    made.data = std::clamp(std::isnan(real) ? 0 : real, range_.least, range_.most);
  }

  Site site_;
  bool assumes_range_;
  Range<double> range_{-HUGE_VAL, HUGE_VAL};
};

}  // namespace

NodePointer read_real_node(NodeReading& reading) {
  return reading.type().scalar == Scalar::real ? std::make_unique<RealNode>(reading) : nullptr;
}

}  // namespace judge
