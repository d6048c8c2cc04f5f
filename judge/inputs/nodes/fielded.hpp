// What a row and a formatted string share: named fields, and conditions between them.
#pragma once

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {

class FieldedNode : public Node {
 public:
  using Node::Node;

  [[nodiscard]] std::span<const Field> fields() const override { return fields_; }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    double total = 0;
    for (const auto& field : fields_) total += field.node->weight(size, letter);
    return total;
  }

  [[nodiscard]] double variety(const Bounds& bounds,
                               std::optional<std::size_t> /*column*/) const override {
    double rows = conditions_.empty() ? 1 : 0.5;
    for (const auto& field : fields_) rows *= field.node->variety(bounds, std::nullopt);
    return std::min(rows, 1e9);
  }

 protected:
  void read_fields(NodeReading& reading, const char* key) {
    depth_ = reading.open_rows();
    conditions_ = reading.read_fields(key, fields_);
  }

  /// `values` has one for each field. A null stands for a field that this value lacks.
  [[nodiscard]] Cause check_fields(const List& values, Scope& scope) const {
    const Setting open(scope.rows.at(depth_), &values);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (values[i].as<Foreign>() != nullptr) continue;
      const Scope::Part part(scope, fields_[i].name);
      if (auto cause = fields_[i].node->check(values[i], scope)) return cause;
    }
    return broken_condition(scope);
  }

  /// Draws each field for which `is_present` holds.
  template <class IsPresent>
  void draw_fields(Drawing& drawing, Spot spot, List& values, IsPresent is_present) const {
    const Setting open(drawing.scope.rows.at(depth_), &values);
    const Tape::Group group(drawing.tape);
    values.resize(fields_.size());
    drawing.count_values(std::ssize(fields_));
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (is_present(i)) fields_[i].node->draw(drawing, spot, values[i]);
    }
    if (broken_condition(drawing.scope)) drawing.spoil();
  }

 private:
  [[nodiscard]] Cause broken_condition(Scope& scope) const {
    for (const auto& condition : conditions_) {
      if (scope.is_loose || (condition.is_assumed && !scope.heeds_assumptions)) continue;
      if (auto cause = condition.formula->breach(scope)) return cause;
    }
    return std::nullopt;
  }

  std::vector<Field> fields_;
  std::vector<Condition> conditions_;
  std::size_t depth_ = 0;
};

}  // namespace judge
