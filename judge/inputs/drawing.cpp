#include "inputs/drawing.hpp"

#include <algorithm>

namespace judge {

Drawing::Drawing(const InputModel& input_model, Picker& first_picker, Tape& choices,
                 std::int64_t most_values)
    : model(input_model),
      picker(&first_picker),
      tape(choices),
      bounds(model.bounds),
      input(model.parameter_count),
      first_picker_(&first_picker),
      most_values_(most_values) {
  scope.planned_lengths.resize(input.size());
  scope.is_quiet = true;
}

void Drawing::count_values(std::int64_t count) {
  values_ += count;
  longest_ = std::max(longest_, count);
  if (values_ > most_values_)
    fail(R"(an input would have more than {most} values; lower the least lengths under "inputs")",
         with_commas(most_values_));
}

Integers Drawing::range_of(const Span& span, Integers window) {
  const auto widest = span.quantity ? bounds.of(*span.quantity) : span.reach;
  const auto range = span.narrowed(widest, scope).within(window);
  if (!range.is_empty()) return range;
  spoil();
  return {widest.least, widest.least};
}

std::int64_t Drawing::fitted(const Quantity& quantity, std::int64_t picked) const {
  return bounds.is_entangled(quantity) ? Bounds(bounds).settle(quantity, picked) : picked;
}

std::int64_t Drawing::length(const Span& span, Integers window,
                             std::optional<std::int64_t> wanted) {
  auto range = range_of(span, window);
  auto count = range.least;
  if (span.is_early()) {
    // Stored cases rely on the luck that a fallback spends here.
    if (picker != first_picker_) picker->length(span.site, range);
  } else {
    const auto most =
        span.room ? std::clamp(span.room(bounds), range.least, range.most) : range.most;
    count = tape.pick(range.least, most, [&] {
      return wanted ? std::clamp(*wanted, range.least, most)
                    : picker->length(span.site, {range.least, most});
    });
    if (const auto& slot = span.quantity)
      count = span.is_single ? bounds.settle(*slot, count) : fitted(*slot, count);
  }
  if (span.quantity && span.quantity->level == 0U)
    scope.planned_lengths[span.quantity->parameter] = count;
  count_values(span.site.alphabet != nullptr ? count / 8 : count);
  return count;
}

std::vector<std::int64_t> Drawing::order(std::int64_t count, bool shuffles) {
  const Tape::Group group(tape);
  std::vector<std::int64_t> numbers(count);
  for (std::int64_t i = 0; i < count; ++i) {
    numbers[i] = i;
    std::swap(numbers[i], numbers[i - chance(i + 1, shuffles)]);
  }
  return numbers;
}

void Drawing::settle(const Span& span) {
  if (!span.quantity || !span.is_early()) return;
  const auto& quantity = *span.quantity;
  picker->turn_to(quantity.parameter);
  auto range = bounds.of(quantity);
  if (span.room) range.most = std::clamp(span.room(bounds), range.least, range.most);
  const auto settled = bounds.settle(quantity, tape.pick(range.least, range.most, [&] {
    return picker->length(span.site, range);
  }));
  if (quantity.level == 0U) scope.planned_lengths[quantity.parameter] = settled;
}

void Drawing::settle_singles() {
  const Tape::Group group(tape);
  // A multiple is easy to find once its divisor is known.
  for (const auto& [relation, is_assumed, is_implied] : model.relations) {
    if (relation.op == Operator::multiple_of && relation.right)
      settle(*model.span_of(*relation.right));
  }
  for (const auto& span : model.spans) {
    if (span.quantity && span.quantity->level) settle(span);
  }
  for (const auto& span : model.spans) {
    if (!span.quantity || span.quantity->level || !span.is_early()) continue;
    const auto i = span.quantity->parameter;
    picker->turn_to(i);
    model.nodes[i]->draw(*this, {}, input[i]);
  }
}

List Drawing::whole_input() {
  settle_singles();
  for (const auto i : model.order) {
    const Tape::Group group(tape);
    picker->turn_to(i);
    scope.unfinished = i;
    // A lone integer is drawn once more, from its one value. Stored cases rely on that use of luck.
    model.nodes[i]->draw(*this, {}, input[i]);
    scope.planned_lengths[i].reset();
  }
  scope.unfinished.reset();
  for (const auto& condition : model.conditions) {
    if (is_spoiled) break;
    is_spoiled = condition.parameter < input.size() && condition.formula->breach(scope);
  }
  return std::move(input);
}

List compose(const InputModel& model, Picker& picker, Tape& tape, std::int64_t most_values) {
  constexpr int most_tries = 60;
  constexpr std::int64_t most_wasted_work = 300'000;
  std::int64_t wasted = 0;
  for (int tries = 1;; ++tries) {
    Drawing drawing(model, picker, tape, most_values);
    List input;
    {
      const Tape::Group group(tape);
      input = drawing.whole_input();
    }
    wasted += drawing.work();
    if (!drawing.is_spoiled || tape.replays() || tries == most_tries || wasted > most_wasted_work)
      return input;
    tape.undo();
    picker.start_over();
  }
}

}  // namespace judge
