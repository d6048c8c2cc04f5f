#include "inputs/draw.hpp"

#include "inputs/aims.hpp"
#include "inputs/drawing.hpp"

namespace judge {
namespace {

constexpr std::int64_t most_drawn_values = 8'000'000;

}  // namespace

const Messages& unstated_constraints(const Problem& problem) {
  static const Messages everything{R"("inputs")"};
  return problem.constraints.model != nullptr ? problem.constraints.model->unstated : everything;
}

List random_input(const Problem& problem, Random& random, std::int64_t size, const Hints& hints,
                  Record* made) {
  const auto& model = *problem.constraints.model;
  AimedPicker picker(random, size, hints, model.site_count);
  auto tape = made != nullptr ? Tape(*made) : Tape();
  return compose(model, picker, tape, most_drawn_values);
}

List replayed_input(const Problem& problem, const Record& played, Record& made) {
  Random unused(0);
  Picker picker(unused);
  Tape tape(played, made);
  return compose(*problem.constraints.model, picker, tape, INT32_MAX);
}

}  // namespace judge
