// Each number of a run once: `permutation`.
#include <array>
#include <bit>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class PermutationNode : public Node {
 public:
  explicit PermutationNode(NodeReading& reading) : Node(reading) {
    const auto* first = reading.find("permutation")->as<std::int64_t>();
    if (first == nullptr || !Integers{0, 1}.holds(*first))
      reading.refuse_value("permutation", say("0 or 1: the least of its numbers"));
    first_ = *first;
    set_length(reading.length());
    reading.describe("permutation", say("{name} has the numbers from {first} up, each once",
                                        reading.name(), first_));
    reading.offer_shapes(shapes);
  }

  [[nodiscard]] double weight(std::int64_t size, double /*letter*/) const override {
    return length()->at_size(size);
  }

 private:
  static constexpr std::array<std::string_view, 3> shapes{"sorted", "reversed", "one cycle"};

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto& items = value.get<List>();
    const Integers numbers{first_, first_ + std::ssize(items) - 1};
    std::vector<bool> is_seen(items.size());
    for (std::int64_t i = 0; i < std::ssize(items); ++i) {
      const auto number = items[i].get<std::int64_t>();
      if (!numbers.holds(number)) {
        const Scope::Part item(scope, i);
        return scope.outside(items[i], numbers);
      }
      if (is_seen[number - first_])
        return scope.cause([&] {
          return say("{name} has {item} twice, but must be a permutation", scope.name(), number);
        });
      is_seen[number - first_] = true;
    }
    return std::nullopt;
  }

  /// Each pick is an item's rank among those from it on. So all zeros are the sorted order, and
  /// cutting a pick leaves the other items in much the same order.
  void make(Drawing& drawing, Spot /*spot*/, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto count = drawing.length(*length());
    const auto shape = drawing.picker->shape(shapes);
    // A Fenwick tree that counts the unused numbers.
    std::vector<std::int64_t> unused(count + 1);
    for (std::int64_t i = 1; i <= count; ++i) unused[i] = i & -i;
    const Tape::Group each(drawing.tape);
    auto& items = made.data.emplace<List>();
    for (auto top = count - 1; top >= 0; --top) {
      auto rank = drawing.tape.pick(0, top, [&]() -> std::int64_t {
        if (shape.empty()) return drawing.picker->random().between(0, top);
        if (shape == "sorted") return 0;
        return shape == "reversed" ? top : std::min<std::int64_t>(top, 1);
      });
      std::int64_t number = 0;
      for (auto step = static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(count)); step > 0;
           step /= 2) {
        if (number + step <= count && unused[number + step] <= rank) rank -= unused[number += step];
      }
      for (auto i = number + 1; i <= count; i += i & -i) --unused[i];
      items.push_back({first_ + number});
    }
  }

  std::int64_t first_ = 0;
};

}  // namespace

NodePointer read_permutation_node(NodeReading& reading) {
  const auto type = reading.type();
  if (type.depth != 1 || !type.is_integer() || !reading.is_kind("permutation")) return nullptr;
  return std::make_unique<PermutationNode>(reading);
}

}  // namespace judge
