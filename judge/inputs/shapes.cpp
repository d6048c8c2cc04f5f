#include "inputs/shapes.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "inputs/bounds.hpp"
#include "inputs/compose.hpp"
#include "inputs/draw.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

enum class Shape : std::uint8_t {
  random,
  sorted,
  reversed,
  all_equal,
  all_different,
  alternating,
  palindrome,
  largest,
  smallest
};
constexpr std::array shape_names{"random",     "sorted",         "reversed",
                                 "all equal",  "all different",  "alternating",
                                 "palindrome", "largest values", "smallest values"};

/// The lengths that a parameter's values depend on. A choice of words has its own.
std::size_t free_levels(const Problem& problem, std::size_t parameter) {
  const auto type = problem.signature.parameters[parameter].type;
  return problem.constraints[parameter].choices.empty() ? type.levels() : type.depth;
}

/// Those that can vary.
std::vector<SizeLimit> length_limits(const Problem& problem, const Bounds& bounds) {
  std::vector<SizeLimit> limits;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
    const auto type = problem.signature.parameters[i].type;
    for (std::size_t level = 0; level < free_levels(problem, i); ++level) {
      auto [least, most] = bounds.of({i, level});
      if (least == most) continue;
      if (problem.constraints[i].distinct && type.depth == 1 && type.is_integer())
        most = std::min(most, width_of(bounds.of({i})));
      limits.push_back({{i, level}, most});
    }
  }
  return limits;
}

/// Each character of a string counts as `character` values.
double count_values(const Problem& problem, const Bounds& bounds, std::int64_t size,
                    double character) {
  double total = 0;
  for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
    const auto levels = free_levels(problem, i);
    double values =
        std::cmp_greater(levels, problem.signature.parameters[i].type.depth) ? character : 1;
    for (std::size_t level = 0; level < levels; ++level) {
      const auto [least, most] = bounds.of({i, level});
      values *= static_cast<double>(std::clamp(size, least, most));
    }
    total += values;
  }
  return total;
}

/// `allowed_size`, or the size that gives about two million values if that is less.
std::int64_t ample_size(const Problem& problem, const Bounds& bounds) {
  Integers sizes{1, allowed_size(problem)};
  if (length_limits(problem, bounds).empty()) return sizes.most;
  while (sizes.least < sizes.most) {
    const auto middle = std::midpoint(sizes.most, sizes.least);
    sizes = count_values(problem, bounds, middle, 1) <= 2'100'000
                ? Integers{middle, sizes.most}
                : Integers{sizes.least, middle - 1};
  }
  return sizes.least;
}

bool is_lone_integer(const Parameter& parameter) {
  return parameter.type.is_integer() && parameter.type.depth == 0;
}

/// The parameters whose integers follow the size: those that bound a vector's, as a graph's `n`
/// does; and where no length can vary, the lone integers, or else all.
std::vector<bool> sized_parameters(const Problem& problem, const Bounds& bounds) {
  const auto& parameters = problem.signature.parameters;
  std::vector<bool> sized(parameters.size());
  if (length_limits(problem, bounds).empty()) {
    const bool has_lone = std::ranges::any_of(parameters, is_lone_integer);
    for (std::size_t i = 0; i < sized.size(); ++i)
      sized[i] = has_lone ? is_lone_integer(parameters[i]) : parameters[i].type.is_integer();
  }
  for (const auto& [left, op, right, offset, remainder] :
       relations_of(problem.signature, problem.constraints)) {
    if (!right || (op != Operator::at_most && op != Operator::at_least)) continue;
    const auto lower = (op == Operator::at_most ? left : *right).parameter;
    const auto upper = (op == Operator::at_most ? *right : left).parameter;
    if (is_lone_integer(parameters[upper]) && parameters[lower].type.levels() > 0)
      sized[upper] = true;
  }
  return sized;
}

class ShapePicker : public Picker {
 public:
  ShapePicker(const Problem& problem, const Bounds& bounds, Shape shape, std::int64_t size,
              Random& random)
      : Picker(random),
        problem_(problem),
        sized_(sized_parameters(problem, bounds)),
        shape_(shape),
        size_(size),
        is_largest_(size >= ample_size(problem, bounds)),
        has_lengths_(!length_limits(problem, bounds).empty()),
        constant_(random.next()) {}

  void turn_to(std::size_t parameter) override { parameter_ = parameter; }

  std::int64_t length(Integers range, std::size_t /*level*/) override {
    // A divisor is picked as a length. One near the size would leave a single multiple.
    if (type().levels() == 0 && range.least < size_ / 8)
      return Picker::length({range.least, std::min(range.most, size_ / 8)}, 0);
    return std::clamp(size_, range.least, range.most);
  }

  std::int64_t integer(Integers range, Spot spot) override {
    if (!sized_[parameter_]) return shaped(range, spot);
    const auto top = is_largest_ ? range.most : std::clamp(size_, range.least, range.most);
    if (has_lengths_ || shape_ == Shape::largest) return top;
    if (shape_ == Shape::smallest) return std::clamp(-size_, range.least, range.most);
    // Near the size, but not always a round number.
    const auto least = std::clamp(top > 0 ? top - (top / 16) : top, range.least, top);
    return shaped({least, top}, spot);
  }

  double real(Range<double> range, Spot spot) override {
    const auto part = static_cast<double>(shaped({0, 1 << 20}, spot)) / (1 << 20);
    // Separate statements, so that no compiler fuses them into an operation that rounds otherwise.
    const auto low = range.least * (1 - part);
    const auto high = range.most * part;
    return std::clamp(low + high, range.least, range.most);
  }

  std::int64_t option(std::int64_t count, Spot spot) override {
    if (shape_ != Shape::all_different || type().levels() < 2 || count < 2 ||
        !problem_.constraints[parameter_].choices.empty())
      return shaped({0, count - 1}, spot);
    // Each string spells its own number.
    for (auto digit = spot.index; digit > 0 && spot.item > 0; --digit) spot.item /= count;
    return spot.item % count;
  }

 private:
  [[nodiscard]] Type type() const { return problem_.signature.parameters[parameter_].type; }

  std::int64_t shaped(Integers range, Spot spot) {
    if (shape_ == Shape::largest) return range.most;
    if (shape_ == Shape::smallest) return range.least;
    if (type().levels() == 0) return Picker::integer(range, spot);
    const auto width = width_of(range);
    if (shape_ == Shape::alternating) return spot.parity % 2 == 0 ? range.least : range.most;
    if (shape_ == Shape::all_equal)
      return range.least + static_cast<std::int64_t>(constant_ % width);
    if (shape_ != Shape::all_different) return Picker::integer(range, spot);
    // A stride that shares no factor with the width visits every value before any twice.
    if (width != stride_width_) {
      stride_width_ = width;
      stride_ = (width / 8 * 5) + 1;
      while (std::gcd(stride_, width) != 1) ++stride_;
    }
    return range.least + static_cast<std::int64_t>(__int128{picks_++} * stride_ % width);
  }

  const Problem& problem_;
  std::vector<bool> sized_;
  Shape shape_;
  std::int64_t size_;
  bool is_largest_;  ///< The integers that follow the size are then at their limits.
  bool has_lengths_;
  std::uint64_t constant_;
  std::size_t parameter_ = 0;
  std::int64_t picks_ = 0;
  std::int64_t stride_ = 1;
  std::int64_t stride_width_ = 0;
};

/// Whether its items may be put in any order.
bool can_be_rearranged(const Problem& problem, std::size_t parameter) {
  const auto& constraint = problem.constraints[parameter];
  const auto type = problem.signature.parameters[parameter].type;
  const auto names_a_position = [](const Relation& relation) {
    return relation.left.column.has_value();
  };
  if (type.depth == 0)
    return type.levels() > 0 && constraint.choices.empty() &&
           constraint.leading_zero == LeadingZero::any;
  return constraint.order == Order::any &&
         (type.depth > 1 || (constraint.columns.empty() &&
                             std::ranges::none_of(constraint.relations, names_a_position)));
}

bool suits(Shape shape, const Problem& problem, std::size_t parameter) {
  const auto type = problem.signature.parameters[parameter].type;
  const auto& constraint = problem.constraints[parameter];
  const bool may_repeat = free_levels(problem, parameter) > 0 && !constraint.distinct;
  switch (shape) {
    case Shape::sorted:
    case Shape::reversed:
      return can_be_rearranged(problem, parameter);
    case Shape::palindrome:
      return type.depth == 0 && can_be_rearranged(problem, parameter);
    case Shape::all_equal:
      return may_repeat;
    case Shape::all_different:
      return may_repeat && type.scalar != Scalar::boolean;
    case Shape::alternating:
      return may_repeat && constraint.order == Order::any;
    default:
      return true;
  }
}

void rearrange(Value& argument, Shape shape) {
  if (shape == Shape::sorted) sort_items(argument, Order::ascending);
  if (shape == Shape::reversed) sort_items(argument, Order::descending);
  if (shape != Shape::palindrome) return;
  auto letters = characters(argument.get<std::string>());
  std::copy_n(letters.begin(), letters.size() / 2, letters.rbegin());
  argument.data = join(letters, "");
}

}  // namespace

Words shapes_for(const Problem& problem) {
  Words names;
  for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
    bool suited = false;
    for (std::size_t i = 0; i < problem.constraints.size(); ++i)
      suited |= suits(static_cast<Shape>(shape), problem, i);
    if (suited) names.emplace_back(shape_names.at(shape));
  }
  return names;
}

std::vector<SizeLimit> size_limits(const Problem& problem) {
  const Bounds bounds(problem.signature, problem.constraints);
  auto limits = length_limits(problem, bounds);
  const auto sized = sized_parameters(problem, bounds);
  for (std::size_t i = 0; i < sized.size(); ++i) {
    if (sized[i]) limits.push_back({{i}, bounds.of({i}).most});
  }
  return limits;
}

std::int64_t allowed_size(const Problem& problem) {
  const Bounds bounds(problem.signature, problem.constraints);
  const auto lengths = length_limits(problem, bounds);
  std::int64_t size = 1;
  for (const auto& [quantity, most] : lengths.empty() ? size_limits(problem) : lengths)
    size = std::max({size, most, -(bounds.of(quantity).least + 1)});
  return size;
}

bool fits_in_memory(const Problem& problem, std::int64_t size) {
  return count_values(problem, {problem.signature, problem.constraints}, size, 0.125) <= 6'000'000;
}

std::int64_t largest_size(const Problem& problem) {
  const auto size = allowed_size(problem);
  return fits_in_memory(problem, size)
             ? size
             : ample_size(problem, {problem.signature, problem.constraints});
}

std::optional<List> shaped_input(const Problem& problem, std::string_view shape, std::int64_t size,
                                 std::uint64_t seed) {
  const auto* const name = std::ranges::find(shape_names, shape);
  const Bounds bounds(problem.signature, problem.constraints);
  size = std::clamp<std::int64_t>(size, 0, allowed_size(problem));
  if (name == shape_names.end() || !unstated_constraints(problem).empty() ||
      !bounds.is_possible() || !fits_in_memory(problem, size))
    return std::nullopt;
  const auto kind = static_cast<Shape>(name - shape_names.begin());
  Random random(seed);
  ShapePicker picker(problem, bounds, kind, size, random);
  auto input = compose(problem, picker);
  for (std::size_t i = 0; i < input.size(); ++i) {
    if (suits(kind, problem, i)) rearrange(input[i], kind);
  }
  if (violation(problem.signature, problem.constraints, input, Assumptions::enforced))
    return std::nullopt;
  return input;
}

}  // namespace judge
