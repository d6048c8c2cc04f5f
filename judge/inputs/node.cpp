#include "inputs/node.hpp"

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"
#include "inputs/validity.hpp"

namespace judge {

Node::Node(const NodeReading& reading)
    : type_(reading.type()), is_assumed_(reading.is_kind_assumed()) {}

Cause Node::check(const Value& value, Scope& scope) const {
  if (length_ != nullptr) {
    if (auto cause = length_->check_length(length_of(value), scope)) return cause;
  }
  if (is_assumed_ && !scope.heeds_assumptions) return std::nullopt;
  return breach(value, scope);
}

void Node::draw(Drawing& drawing, Spot spot, Value& made) const {
  make(drawing, spot, made);
  if (is_filtered_ && !length_->allowed(drawing.scope).holds(length_of(made))) drawing.spoil();
}

}  // namespace judge
