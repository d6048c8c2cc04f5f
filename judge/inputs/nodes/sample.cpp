// Some items of another parameter, none more often than it is there: `sample_of`.
#include <algorithm>
#include <numeric>

#include "inputs/drawing.hpp"
#include "inputs/nodes/source.hpp"
#include "inputs/ordering.hpp"
#include "inputs/reading.hpp"

namespace judge {
namespace {

class SampleNode : public Node {
 public:
  explicit SampleNode(NodeReading& reading) : Node(reading), source_(reading.source("sample_of")) {
    auto& count = reading.length();
    set_length(count);
    source_name_ = printable(as_written(*reading.find("sample_of")));
    if (reading.is_parameter(source_name_))
      reading.imply(count, Operator::at_most, fmt::format("len({})", source_name_));
    reading.describe("sample_of",
                     say("{name} is a sample of {source}", reading.name(), source_name_));
    ordering_ = Ordering(reading, nullptr);
  }

  [[nodiscard]] double weight(std::int64_t size, double /*letter*/) const override {
    return length()->at_size(size);
  }

 private:
  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto& source = SourceValues::of(source_, scope);
    const auto& items = value.get<List>();
    auto left = source.counts;
    scope.spend(std::ssize(left) / 8);
    for (const auto& item : items) {
      const auto found = source.different.find(item);
      if (!found || left[*found]-- == 0)
        return scope.cause([&] {
          return say("{name} has {item} more often than {source} does", scope.name(), preview(item),
                     source_name_);
        });
    }
    return ordering_.check(items, scope);
  }

  void make(Drawing& drawing, Spot /*spot*/, Value& made) const override {
    const auto& source = SourceValues::of(source_, drawing.scope);
    std::vector<std::int64_t> left = source.firsts;
    if (!ordering_.is_distinct()) {
      left.resize(source.all.size());
      std::iota(left.begin(), left.end(), 0);
    }
    drawing.scope.spend(std::ssize(left) / 8);
    const Tape::Group whole(drawing.tape);
    const auto count = std::min(drawing.length(*length(), {0, std::ssize(left)}), std::ssize(left));
    const bool shuffles = drawing.picker->shuffles();
    const Tape::Group each(drawing.tape);
    auto& items = made.data.emplace<List>();
    for (std::int64_t i = 0; i < count; ++i) {
      std::swap(left[i], left[i + drawing.chance(std::ssize(left) - i, shuffles)]);
      items.push_back(source.all[left[i]]);
    }
    ordering_.sort(items, drawing.scope);
  }

  const Formula& source_;
  std::string source_name_;
  Ordering ordering_;
};

}  // namespace

NodePointer read_sample_node(NodeReading& reading) {
  const auto type = reading.type();
  if (type.depth != 1 || !type.is_integer_or_text() || !reading.is_kind("sample_of"))
    return nullptr;
  return std::make_unique<SampleNode>(reading);
}

}  // namespace judge
