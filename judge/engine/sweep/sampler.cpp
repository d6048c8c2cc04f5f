#include "engine/sweep/sampler.hpp"

#include <bit>

#include "engine/core/grading.hpp"
#include "engine/sweep/answer_table.hpp"
#include "judge/random.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr double reference_seconds = 1;
constexpr std::size_t most_input_bytes = 8 << 20;

/// Most inputs stay small, where they are quick and mistakes are easy to see. One in sixteen may be
/// as large as its number allows.
int size_for(std::size_t number, Random& random) {
  const auto reach = 1 + (number / 25);
  const auto largest =
      random.below(16) == 0
          ? std::min<std::uint64_t>(reach, 2ULL << random.below(std::bit_width(reach)))
          : std::min<std::uint64_t>(reach, 12);
  return static_cast<int>(1 + random.below(largest));
}

}  // namespace

Sampler::Sampler(const BuiltProblem& built)
    : built_(built),
      rules_(built),
      reference_({built.reference}, {reference_seconds, built.own_limits().memory_mb, 0.5}) {}

std::optional<List> Sampler::draw(std::uint64_t seed, std::size_t number) {
  Random random(Random(seed).next() ^ Random(number).next());
  const auto size = size_for(number, random);
  auto input = rules_.generate(random.next(), size);
  if (to_text(input).size() >= std::min(too_slow_bytes_, most_input_bytes) ||
      rules_.objection(input))
    return std::nullopt;
  return input;
}

std::vector<Answered> Sampler::answer(const Words& inputs, bool may_be_invalid) {
  std::vector<Answered> answered;
  if (!built_.reference) {
    for (const auto& input : inputs)
      answered.push_back({input, std::string(AnswerTable::unanswered)});
    return answered;
  }
  const auto take = [&](std::size_t i, const Execution& execution) {
    std::optional<Value> answer;
    try {
      answer = reference_answer(built_, inputs[i], execution);
    } catch (const Error&) {
      if (built_.problem.unread.empty() && !may_be_invalid) throw;
      return;
    }
    if (!answer) too_slow_bytes_ = std::min(too_slow_bytes_, inputs[i].size());
    answered.push_back({inputs[i], to_text(answer.value_or(Value{}))});
  };
  reference_.call_each(std::vector<std::string_view>(inputs.begin(), inputs.end()), take);
  return answered;
}

}  // namespace judge
