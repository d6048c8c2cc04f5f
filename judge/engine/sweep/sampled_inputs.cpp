#include "engine/sweep/sampled_inputs.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <deque>
#include <numeric>

#include "judge/random.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

constexpr std::uint32_t no_position = UINT32_MAX;
constexpr std::size_t draws_a_call = 100'000;
/// There are always more draws, so none is worth a long wait.
constexpr double reference_seconds = 0.5;
/// Each costs a process. After so many, with no usable draw, the format is likely unknown.
constexpr std::size_t most_reference_failures = 100;

}  // namespace

LargeInput sample_recipe(std::uint64_t seed, std::size_t number) {
  Random random(Random(seed).next() ^ Random(number).next());
  // Most inputs stay small, where they are quick and mistakes are easy to see. One in sixteen may
  // be as large as its number allows.
  const auto reach = 1 + (number / 25);
  const auto largest =
      random.below(16) == 0
          ? std::min<std::uint64_t>(reach, 2ULL << random.below(std::bit_width(reach)))
          : std::min<std::uint64_t>(reach, 12);
  const auto size = static_cast<int>(1 + random.below(largest));
  return {LargeInput::sampled, size, static_cast<std::int64_t>(random.next())};
}

List draw_sample(Rules& rules, std::uint64_t seed, std::size_t number) {
  const auto recipe = sample_recipe(seed, number);
  return rules.generate(recipe.seed, static_cast<int>(recipe.size));
}

SampledInputs::SampledInputs(const BuiltProblem& built, const Words& known) : built_(built) {
  for (const auto& input : known) claim(input, no_position);
}

bool SampledInputs::claim(std::string_view input, std::uint32_t position) {
  const auto hash = std::hash<std::string_view>()(input);
  const std::scoped_lock lock(mutex_);
  return position_by_hash_.try_emplace(hash, position).first->second == position;
}

std::vector<std::uint32_t> SampledInputs::begin(const Progress& earlier) {
  for (const auto line : split(earlier.memo, '\n')) {
    std::uint64_t hash = 0;
    std::uint32_t position = 0;
    std::from_chars(std::from_chars(line.begin(), line.end(), hash).ptr + 1, line.end(), position);
    // An input that was drawn first and stored later keeps its position.
    position_by_hash_[hash] = position;
  }
  const auto first = std::min(earlier.marks.find(Progress::unchecked), earlier.marks.size());
  std::vector<std::uint32_t> order(std::max(first + draws_a_call, earlier.marks.size()));
  std::iota(order.begin(), order.end(), 0);
  return order;
}

InputSource::Reader SampledInputs::reader() {
  return [this, rules = std::make_shared<Rules>(built_),
          oracle = std::make_shared<Oracle>(built_, reference_seconds),
          texts = std::deque<std::string>()](std::span<const std::uint32_t> positions) mutable {
    std::vector<Trial> trials;
    if (usable_ == 0 && reference_failures_ >= most_reference_failures) return trials;
    texts.clear();
    std::vector<std::string_view> inputs;
    for (const auto position : positions) {
      const auto input = draw_sample(*rules, 0, position);
      if (const auto cause = rules->objection(input)) {
        const Answer none{"", Gap::invalid_draw, say("The first was refused: {cause}.", *cause)};
        trials.push_back({position, {"", texts.emplace_back(none.line())}});
      } else if (claim(texts.emplace_back(to_text(input)), position)) {
        trials.push_back({position, {inputs.emplace_back(texts.back())}});
      }
    }
    const auto answers = oracle->answer_all(inputs);
    auto answer = answers.begin();
    for (auto& [position, row] : trials) {
      if (row.input.empty()) continue;
      if (answer->gap != Gap::invalid_draw)
        ++(answer->gap && leaves_out(*answer->gap) ? reference_failures_ : usable_);
      row.expected = texts.emplace_back(answer++->line());
    }
    return trials;
  };
}

Case SampledInputs::case_of(const Trial& trial) const {
  auto drawn = trial.row.parsed();
  drawn.drawn_as = sample_recipe(0, trial.position);
  return drawn;
}

std::string SampledInputs::memo() const {
  const std::scoped_lock lock(mutex_);
  std::string text;
  for (const auto& [hash, position] : position_by_hash_) {
    if (position != no_position) text += fmt::format("{} {}\n", hash, position);
  }
  return text;
}

}  // namespace judge
