// A vector whose positions differ in meaning: `row`.
#include "inputs/nodes/fielded.hpp"

namespace judge {
namespace {

class RowNode : public FieldedNode {
 public:
  explicit RowNode(NodeReading& reading) : FieldedNode(reading) {
    const auto& count = reading.length(NodeReading::Need::only_checked);
    if (const auto* members = reading.find("row")->as<Object>()) {
      Words names;
      for (const auto& member : *members) names.push_back(member.key);
      reading.describe("row", say("{name} is [{fields}]", reading.name(), join(names, ", ")));
    }
    read_fields(reading, "row");
    if (!count.fixed.holds(std::ssize(fields())))
      reading.refuse(
          "row", say_n(fields().size(), R"("row" has {count} field, but "lengths" says {range})",
                       R"("row" has {count} fields, but "lengths" says {range})",
                       spell_range(count.fixed)));
  }

  [[nodiscard]] const Node* item(std::optional<std::size_t> position) const override {
    return position && *position < fields().size() ? fields()[*position].node.get() : nullptr;
  }

  const Value* field_of(const Value& value, std::size_t field, Scope& /*scope*/,
                        Value& /*held*/) const override {
    return field < value.get<List>().size() ? &value.get<List>()[field] : nullptr;
  }

  bool set_field(Value& value, std::size_t field, const Value& part,
                 Scope& /*scope*/) const override {
    std::get<List>(value.data).at(field) = part;
    return true;
  }

 private:
  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto& values = value.get<List>();
    if (values.size() == fields().size()) return check_fields(values, scope);
    return scope.wrong_length(std::ssize(values), std::ssize(fields()));
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    draw_fields(drawing, spot, made.data.emplace<List>(), [](std::size_t) { return true; });
  }
};

}  // namespace

NodePointer read_row_node(NodeReading& reading) {
  if (reading.type().depth != 1 || !reading.is_kind("row")) return nullptr;
  return std::make_unique<RowNode>(reading);
}

}  // namespace judge
