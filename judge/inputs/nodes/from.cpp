// A value that another parameter declares: `from` and `earlier`.
#include "inputs/drawing.hpp"
#include "inputs/nodes/source.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class FromNode : public Node {
 public:
  explicit FromNode(NodeReading& reading)
      : Node(reading), site_(reading.site()), source_(reading.source("from")) {
    const auto* earlier = reading.is_in_vector() ? reading.find("earlier") : nullptr;
    if (earlier != nullptr && earlier->as<bool>() == nullptr)
      reading.refuse_value("earlier", say("true or false"));
    is_earlier_ = earlier != nullptr && earlier->get<bool>();
    reading.outline().can_be_rearranged &= !is_earlier_;
    source_name_ = printable(as_written(*reading.find("from")));
    reading.describe("from", is_earlier_
                                 ? say("{name} is one of {source} at an earlier position",
                                       reading.name(), source_name_)
                                 : say("{name} is one of {source}", reading.name(), source_name_));
  }

  [[nodiscard]] double variety(const Bounds& bounds,
                               std::optional<std::size_t> /*column*/) const override {
    const auto* whole = &source_.term();
    while (!whole->operands.empty()) whole = whole->operands.data();
    const auto* count = whole->node != nullptr ? whole->node->length() : nullptr;
    return count != nullptr ? static_cast<double>(count->most(bounds)) : 1e9;
  }

 private:
  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    if (scope.is_loose) return std::nullopt;
    const auto& values = SourceValues::of(source_, scope);
    const auto found = values.different.find(value);
    if (found && (!is_earlier_ || values.firsts[*found] < scope.positions[0])) return std::nullopt;
    return scope.cause([&] {
      if (is_earlier_)
        return say("{name} is {value}, but must be one of {source} at an earlier position",
                   scope.name(), preview(value), source_name_);
      return say("{name} is {value}, but must be one of {source}", scope.name(), preview(value),
                 source_name_);
    });
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const auto& all = SourceValues::of(source_, drawing.scope).all;
    const auto count =
        std::min(std::ssize(all), is_earlier_ ? drawing.scope.positions[0] : INT64_MAX);
    const auto position = drawing.option(site_, std::max<std::int64_t>(count, 1), spot);
    if (count > 0) {
      made = all[position];
      return;
    }
    made = type().is_integer() ? Value{std::int64_t{0}} : Value{std::string()};
    drawing.spoil();
  }

  Site site_;
  const Formula& source_;
  bool is_earlier_ = false;
  std::string source_name_;
};

}  // namespace

NodePointer read_from_node(NodeReading& reading) {
  const auto type = reading.type();
  if (!type.is_integer_or_text() || !reading.is_kind("from")) return nullptr;
  return std::make_unique<FromNode>(reading);
}

}  // namespace judge
