// A whole number in a string: `range` and `digits`.
#include <charconv>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class NumeralNode : public Node {
 public:
  explicit NumeralNode(NodeReading& reading) : Node(reading), range_(reading.range()) {
    const auto* digits = reading.find("digits");
    if (digits == nullptr) return;
    if (digits->as<std::int64_t>() == nullptr ||
        !Integers{1, 19}.holds(digits->get<std::int64_t>()))
      reading.refuse_value("digits", say("a number from {least} to {most}", 1, 19));
    digits_ = digits->get<std::int64_t>();
    reading.describe("digits", say("{name} is padded to {digits} digits", reading.name(), digits_));
  }

  [[nodiscard]] const Span* range() const override { return &range_; }
  [[nodiscard]] Integers widths() const override { return {1, 20}; }
  [[nodiscard]] bool is_numeric() const override { return true; }

  [[nodiscard]] double variety(const Bounds& /*bounds*/,
                               std::optional<std::size_t> /*column*/) const override {
    return static_cast<double>(width_of(range_.reach));
  }

  [[nodiscard]] std::optional<std::int64_t> number_of(std::string_view text) const override {
    std::int64_t number = 0;
    std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    return written(number) == text ? std::optional(number) : std::nullopt;
  }

 private:
  [[nodiscard]] std::string written(std::int64_t number) const {
    return digits_ == 1 ? std::to_string(number) : fmt::format("{:0{}}", number, digits_);
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    if (const auto number = number_of(value.get<std::string>()))
      return range_.check(*number, scope);
    return scope.cause([&] {
      if (digits_ == 1)
        return say("{name} is {value}, but must be a whole number with no leading zero",
                   scope.name(), preview(value));
      return say("{name} is {value}, but must be a whole number of {digits} digits", scope.name(),
                 preview(value), digits_);
    });
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    made.data = written(drawing.integer(range_.site, drawing.range_of(range_), spot));
  }

  const Span& range_;
  std::int64_t digits_ = 1;
};

}  // namespace

NodePointer read_numeral_node(NodeReading& reading) {
  if (reading.type() != Type{Scalar::string} || !reading.is_kind("range")) return nullptr;
  return std::make_unique<NumeralNode>(reading);
}

}  // namespace judge
