// A bool, which has no keys.
#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class TruthNode : public Node {
 public:
  explicit TruthNode(NodeReading& reading) : Node(reading), site_(reading.site()) {}

  [[nodiscard]] double variety(const Bounds& /*bounds*/,
                               std::optional<std::size_t> /*column*/) const override {
    return 2;
  }

 private:
  [[nodiscard]] Cause breach(const Value& /*value*/, Scope& /*scope*/) const override { return {}; }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    made.data =
        drawing.tape.pick(0, 1, [&] { return drawing.picker->letter(site_, 2, spot); }) == 1;
  }

  Site site_;
};

}  // namespace

NodePointer read_truth_node(NodeReading& reading) { return std::make_unique<TruthNode>(reading); }

}  // namespace judge
