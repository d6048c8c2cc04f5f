#include "inputs/shapes.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "inputs/draw.hpp"
#include "inputs/drawing.hpp"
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

/// Far more than `fits_in_memory` lets through, for lengths that only a draw can tell.
constexpr std::int64_t most_shaped_values = 40'000'000;

const InputModel& model_of(const Problem& problem) { return *problem.constraints.model; }

bool can_vary(const Span& span) { return span.sets_size && span.reach.least < span.reach.most; }
bool has_lengths(const InputModel& model) { return std::ranges::any_of(model.spans, can_vary); }

/// The most that a length can be.
std::int64_t limit_of(const Span& span, const InputModel& model) {
  if (!span.quantity) return span.reach.most;
  const auto i = span.quantity->parameter;
  const auto* items = model.span_of({i});
  if (items == nullptr || !model.outlines[i].is_distinct || model.nodes[i]->type().depth != 1)
    return span.reach.most;
  return std::min(span.reach.most, width_of(items->reach));
}

/// Each character of a string counts as `character` values.
double count_values(const InputModel& model, std::int64_t size, double character) {
  double total = 0;
  for (const auto i : model.order) total += model.nodes[i]->weight(size, character);
  return total;
}

/// `allowed_size`, or the size that gives about two million values if that is less.
std::int64_t ample_size(const Problem& problem) {
  Integers sizes{1, allowed_size(problem)};
  if (!has_lengths(model_of(problem))) return sizes.most;
  while (sizes.least < sizes.most) {
    const auto middle = std::midpoint(sizes.most, sizes.least);
    sizes = count_values(model_of(problem), middle, 1) <= 2'100'000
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
std::vector<bool> sized_parameters(const Problem& problem) {
  const auto& parameters = problem.signature.parameters;
  const auto& model = model_of(problem);
  std::vector<bool> sized(parameters.size());
  if (!has_lengths(model)) {
    const bool has_lone = std::ranges::any_of(parameters, is_lone_integer);
    for (std::size_t i = 0; i < sized.size(); ++i)
      sized[i] = has_lone ? is_lone_integer(parameters[i]) : parameters[i].type.is_integer();
  }
  for (std::size_t i = 0; i < sized.size(); ++i)
    sized[i] = sized[i] || model.outlines[i].follows_size;
  for (const auto& stated : model.relations) {
    const auto& [left, op, right, offset, remainder] = stated.relation;
    if (!right || (op != Operator::at_most && op != Operator::at_least)) continue;
    const auto lower = (op == Operator::at_most ? left : *right).parameter;
    const auto upper = (op == Operator::at_most ? *right : left).parameter;
    if (is_lone_integer(parameters[upper]) && parameters[lower].type.levels() > 0)
      sized[upper] = true;
  }
  return sized;
}

bool suits(Shape shape, const InputModel& model, std::size_t parameter) {
  const auto type = model.nodes[parameter]->type();
  const auto& outline = model.outlines[parameter];
  const bool may_repeat = outline.has_free_items && !outline.is_distinct;
  switch (shape) {
    case Shape::sorted:
    case Shape::reversed:
      return outline.can_be_rearranged;
    case Shape::palindrome:
      return type.depth == 0 && outline.can_be_rearranged && may_repeat;
    case Shape::all_equal:
      return may_repeat;
    case Shape::all_different:
      return may_repeat && type.scalar != Scalar::boolean;
    case Shape::alternating:
      return may_repeat && !outline.is_sorted;
    default:
      return true;
  }
}

/// In a shape of a node's own, such as "chain", all else is as in "random".
class ShapePicker : public Picker {
 public:
  ShapePicker(const Problem& problem, std::string_view name, std::int64_t size, Random& random)
      : Picker(random),
        problem_(problem),
        even_(random),
        sized_(sized_parameters(problem)),
        name_(name),
        shape_(static_cast<Shape>((std::ranges::find(shape_names, name) - shape_names.begin()) %
                                  shape_names.size())),
        size_(size),
        is_largest_(size >= ample_size(problem)),
        has_lengths_(has_lengths(model_of(problem))),
        constant_(random.next()) {}

  void turn_to(std::size_t parameter) override { parameter_ = parameter; }

  std::int64_t length(const Site& site, Integers range) override {
    // A divisor is picked as a length. One near the size would leave a single multiple.
    if (type().levels() == 0 && range.least < size_ / 8)
      return Picker::length(site, {range.least, std::min(range.most, size_ / 8)});
    return std::clamp(size_, range.least, range.most);
  }

  std::int64_t integer(const Site& /*site*/, Integers range, Spot spot) override {
    if (!sized_[parameter_]) return shaped(range, spot);
    const auto top = is_largest_ ? range.most : std::clamp(size_, range.least, range.most);
    if (has_lengths_ || shape_ == Shape::largest) return top;
    if (shape_ == Shape::smallest) return std::clamp(-size_, range.least, range.most);
    // Near the size, but not always a round number.
    const auto least = std::clamp(top > 0 ? top - (top / 16) : top, range.least, top);
    return shaped({least, top}, spot);
  }

  double real(const Site& /*site*/, Range<double> range, Spot spot) override {
    const auto part = static_cast<double>(shaped({0, 1 << 20}, spot)) / (1 << 20);
    // Separate statements, so that no compiler fuses them into an operation that rounds otherwise.
    const auto low = range.least * (1 - part);
    const auto high = range.most * part;
    return std::clamp(low + high, range.least, range.most);
  }

  std::int64_t option(const Site& /*site*/, std::int64_t count, Spot spot) override {
    return shaped({0, count - 1}, spot);
  }

  std::int64_t letter(const Site& site, std::int64_t count, Spot spot) override {
    if (shape_ != Shape::all_different || type().levels() < 2 || count < 2)
      return option(site, count, spot);
    // Each string spells its own number.
    for (auto digit = spot.index; digit > 0 && spot.item > 0; --digit) spot.item /= count;
    return spot.item % count;
  }

  Arrangement arrangement(const Site& site) override {
    if (!site.is_outermost || !suits(shape_, model_of(problem_), parameter_))
      return Arrangement::as_drawn;
    if (shape_ == Shape::sorted) return Arrangement::sorted;
    if (shape_ == Shape::reversed) return Arrangement::reversed;
    return shape_ == Shape::palindrome ? Arrangement::palindrome : Arrangement::as_drawn;
  }

  std::string_view shape(std::span<const std::string_view> names) override {
    return std::ranges::count(names, name_) > 0 ? name_ : "";
  }

  bool shuffles() override { return name_ == "random"; }
  Picker& fallback() override { return even_; }

 private:
  [[nodiscard]] Type type() const { return problem_.signature.parameters[parameter_].type; }

  std::int64_t shaped(Integers range, Spot spot) {
    if (shape_ == Shape::largest) return range.most;
    if (shape_ == Shape::smallest) return range.least;
    if (type().levels() == 0) return Picker::integer({}, range, spot);
    const auto width = width_of(range);
    if (shape_ == Shape::alternating) return spot.parity % 2 == 0 ? range.least : range.most;
    if (shape_ == Shape::all_equal)
      return range.least + static_cast<std::int64_t>(constant_ % width);
    if (shape_ != Shape::all_different) return Picker::integer({}, range, spot);
    // A stride that shares no factor with the width visits every value before any twice.
    if (width != stride_width_) {
      stride_width_ = width;
      stride_ = (width / 8 * 5) + 1;
      while (std::gcd(stride_, width) != 1) ++stride_;
    }
    return range.least + static_cast<std::int64_t>(Exact{picks_++} * stride_ % width);
  }

  const Problem& problem_;
  Picker even_;
  std::vector<bool> sized_;
  std::string_view name_;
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

}  // namespace

Words shapes_for(const Problem& problem) {
  const auto& model = model_of(problem);
  Words names;
  for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
    if (std::ranges::any_of(
            model.order, [&](std::size_t i) { return suits(static_cast<Shape>(shape), model, i); }))
      names.emplace_back(shape_names.at(shape));
  }
  for (const auto i : model.order) {
    for (const auto name : model.outlines[i].shapes) {
      if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    }
  }
  return names;
}

std::vector<SizeLimit> size_limits(const Problem& problem) {
  const auto& model = model_of(problem);
  std::vector<SizeLimit> limits;
  for (const auto& span : model.spans) {
    if (span.quantity && can_vary(span)) limits.push_back({*span.quantity, limit_of(span, model)});
  }
  const auto sized = sized_parameters(problem);
  for (std::size_t i = 0; i < sized.size(); ++i) {
    if (const auto* span = model.span_of({i}); span != nullptr && sized[i])
      limits.push_back({{i}, span->reach.most});
  }
  return limits;
}

std::int64_t allowed_size(const Problem& problem) {
  const auto& model = model_of(problem);
  std::int64_t size = 1;
  for (const auto& span : model.spans) {
    if (can_vary(span)) size = std::max(size, limit_of(span, model));
  }
  if (has_lengths(model)) return size;
  for (const auto& [quantity, most] : size_limits(problem))
    size = std::max({size, most, -(model.bounds.of(quantity).least + 1)});
  return size;
}

bool fits_in_memory(const Problem& problem, std::int64_t size) {
  return count_values(model_of(problem), size, 0.125) <= 6'000'000;
}

std::int64_t largest_size(const Problem& problem) {
  const auto size = allowed_size(problem);
  return fits_in_memory(problem, size) ? size : ample_size(problem);
}

std::optional<List> shaped_input(const Problem& problem, std::string_view shape, std::int64_t size,
                                 std::uint64_t seed, Record* made) {
  if (!unstated_constraints(problem).empty()) return std::nullopt;
  const auto& model = model_of(problem);
  size = std::clamp<std::int64_t>(size, 0, allowed_size(problem));
  if ((std::ranges::count(shape_names, shape) == 0 &&
       std::ranges::count(shapes_for(problem), shape) == 0) ||
      !model.bounds.is_possible() || !fits_in_memory(problem, size))
    return std::nullopt;
  Random random(seed);
  ShapePicker picker(problem, shape, size, random);
  auto tape = made != nullptr ? Tape(*made) : Tape();
  auto input = compose(model, picker, tape, most_shaped_values);
  if (!is_valid(problem.signature, problem.constraints, input, Assumptions::enforced))
    return std::nullopt;
  return input;
}

}  // namespace judge
