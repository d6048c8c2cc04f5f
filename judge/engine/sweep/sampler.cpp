#include "engine/sweep/sampler.hpp"

#include <bit>

#include "engine/core/grading.hpp"
#include "judge/random.hpp"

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
      reference_(built.require_reference("checking random inputs"),
                 {reference_seconds, built.own_limits().memory_mb}) {}

std::optional<List> Sampler::draw(std::uint64_t seed, std::size_t number) {
  Random random(Random(seed).next() ^ Random(number).next());
  const auto size = size_for(number, random);
  auto input = rules_.generate(random.next(), size);
  if (to_text(input).size() >= std::min(too_slow_bytes_, most_input_bytes) ||
      rules_.objection(input))
    return std::nullopt;
  return input;
}

std::vector<Answered> Sampler::answer(const Words& inputs) {
  std::vector<Answered> answered;
  reference_.call_each(std::vector<std::string_view>(inputs.begin(), inputs.end()),
                       [&](std::size_t i, const Execution& execution) {
                         if (const auto answer = reference_answer(built_, inputs[i], execution)) {
                           answered.push_back({inputs[i], to_text(*answer)});
                         } else {
                           too_slow_bytes_ = std::min(too_slow_bytes_, inputs[i].size());
                         }
                       });
  return answered;
}

}  // namespace judge
