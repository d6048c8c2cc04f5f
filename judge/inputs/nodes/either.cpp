// A value that fits one of several nodes: `either`.
#include <algorithm>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class EitherNode : public Node {
 public:
  explicit EitherNode(NodeReading& reading) : Node(reading), site_(reading.site()) {
    const auto stated = reading.one_or_more("either");
    reading.describe("either", say_n(stated.size(), "{name} has one of {count} form:",
                                     "{name} has one of {count} forms:", reading.name()));
    for (const auto& each : stated)
      forms_.push_back(reading.own_node("either", each, type(), reading.name()));
  }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    double most = 0;
    for (const auto& form : forms_) most = std::max(most, form->weight(size, letter));
    return most;
  }

  [[nodiscard]] double variety(const Bounds& bounds,
                               std::optional<std::size_t> column) const override {
    double total = 0;
    for (const auto& form : forms_) total += form->variety(bounds, column);
    return total;
  }

  [[nodiscard]] Integers widths() const override {
    auto all = forms_.front()->widths();
    for (const auto& form : forms_) {
      const auto [least, most] = form->widths();
      all = {std::min(all.least, least), std::max(all.most, most)};
    }
    return all;
  }

 private:
  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto fits = [&](const NodePointer& form) {
      const Setting quiet(scope.is_quiet, true);
      return !form->check(value, scope);
    };
    if (std::ranges::any_of(forms_, fits)) return std::nullopt;
    return scope.cause([&] {
      Messages causes;
      for (const auto& form : forms_) {
        if (causes.size() < 3) causes.push_back(form->check(value, scope).value_or(Message()));
      }
      return say("{name} fits none of its forms: {causes}", scope.name(), joined(causes, " / "));
    });
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group group(drawing.tape);
    const bool was_spoiled = drawing.is_spoiled;
    const auto first = drawing.option(site_, std::ssize(forms_), spot);
    // A form may have no value here, as the first item has no earlier one.
    for (std::size_t i = 0; i < forms_.size() && (i == 0 || drawing.is_spoiled); ++i) {
      drawing.is_spoiled = false;
      drawing.count_values(1);
      forms_[(first + i) % forms_.size()]->draw(drawing, spot, made);
    }
    drawing.is_spoiled |= was_spoiled;
  }

  Site site_;
  std::vector<NodePointer> forms_;
};

}  // namespace

NodePointer read_either_node(NodeReading& reading) {
  if ((reading.type().depth > 0 && reading.is_within_lengths()) || !reading.is_kind("either"))
    return nullptr;
  return std::make_unique<EitherNode>(reading);
}

}  // namespace judge
