#include "inputs/draw.hpp"

#include <algorithm>

#include "inputs/compose.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// The part of `range` within `reach` of its value nearest to zero.
Integers near_simplest(Integers range, std::int64_t reach) {
  const auto centre = simplest(range);
  const auto below = static_cast<std::uint64_t>(centre) - static_cast<std::uint64_t>(range.least);
  const auto above = static_cast<std::uint64_t>(range.most) - static_cast<std::uint64_t>(centre);
  return {centre - static_cast<std::int64_t>(std::min<std::uint64_t>(below, reach)),
          centre + static_cast<std::int64_t>(std::min<std::uint64_t>(above, reach))};
}

bool gives_a_length(const Problem& problem, std::size_t parameter) {
  return std::ranges::any_of(problem.constraints, [&](const Constraint& constraint) {
    return std::ranges::any_of(constraint.lengths, [&](const auto& length) {
      return length && length->same_as == parameter;
    });
  });
}

class SmallPicker : public Picker {
 public:
  SmallPicker(const Problem& problem, Random& random, std::int64_t size)
      : Picker(random), problem_(problem), size_(size) {}

  void turn_to(std::size_t parameter) override {
    const auto type = problem_.signature.parameters[parameter].type;
    const bool is_length = type.levels() == 0 && gives_a_length(problem_, parameter);
    wide_ = !is_length && size_ > 4 && random().below(3) == 0;
    constraint_ = &problem_.constraints[parameter];
  }

  std::int64_t length(Integers range, std::size_t level) override {
    // Inner levels grow more slowly, or a grid would be size² cells.
    const auto reach = level == 0 ? size_ : std::min<std::int64_t>(size_, 12);
    return Picker::length(near_simplest(range, reach), level);
  }

  std::int64_t integer(Integers range, Spot spot) override {
    if (wide_ && random().below(4) == 0) return random().below(2) == 0 ? range.least : range.most;
    if (wide_) return Picker::integer(range, spot);
    auto reach = constraint_->distinct ? 2 * size_ : size_;
    for (const auto& relation : constraint_->relations) {
      if (relation.op == Operator::multiple_of && !relation.right && !relation.left.level)
        reach = std::max(reach, size_ * std::min<std::int64_t>(relation.offset, 1'000'000));
    }
    return Picker::integer(near_simplest(range, reach), spot);
  }

  double real(Range<double> range, Spot spot) override {
    if (wide_) return Picker::real(range, spot);
    const auto quarters = static_cast<double>(random().between(-4 * size_, 4 * size_));
    return std::clamp(simplest(range) + (quarters / 4), range.least, range.most);
  }

  std::int64_t option(std::int64_t count, Spot spot) override {
    const bool all = wide_ || !constraint_->choices.empty();
    return Picker::option(all ? count : std::min(count, size_ + 1), spot);
  }

 private:
  const Problem& problem_;
  const Constraint* constraint_ = nullptr;
  std::int64_t size_;
  bool wide_ = false;  ///< Numbers come from the whole range, where overflows hide.
};

bool has_range(const Constraint& constraint) {
  if (constraint.integers || constraint.reals || !constraint.choices.empty()) return true;
  const auto& columns = constraint.columns;
  if (columns.empty() || std::count(columns.begin(), columns.end(), std::nullopt) > 0) return false;
  const auto& row = constraint.lengths.back();
  return row && !row->same_as && row->range.most <= std::ssize(columns);
}

}  // namespace

std::vector<std::string> unstated_constraints(const Problem& problem) {
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
    const auto& [name, type] = problem.signature.parameters[i];
    const auto& constraint = problem.constraints[i];
    const auto note = [&missing, &name = name](const char* key) {
      missing.push_back(fmt::format(R"("{}" of {})", key, name));
    };
    const bool is_spelled = type.scalar == Scalar::string && constraint.choices.empty();
    const auto lengths = constraint.lengths.begin();
    if (type.is_number() && !has_range(constraint)) note("range");
    if (!std::all_of(lengths, is_spelled ? constraint.lengths.end() : lengths + type.depth,
                     [](const auto& length) { return length.has_value(); }))
      note("lengths");
    if (is_spelled && constraint.alphabet.empty()) note("alphabet");
  }
  return missing;
}

List random_input(const Problem& problem, Random& random, std::int64_t size) {
  SmallPicker picker(problem, random, size);
  return compose(problem, picker);
}

}  // namespace judge
