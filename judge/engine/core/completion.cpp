#include "engine/core/completion.hpp"

#include "builds/hash.hpp"
#include "engine/core/audit.hpp"
#include "engine/core/grading.hpp"
#include "engine/core/sized_input.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Null if the reference is too slow. Either is remembered.
Value answer_for(const BuiltProblem& built, const Case& stored) {
  constexpr double large_seconds = 2;
  const auto& input = stored.input.text();
  const auto key = hash_of_parts({"answer", built.id(), input});
  auto text = built.cache.recall(key);
  if (!text) {
    auto limits = built.own_limits();
    if (stored.large) limits = {large_seconds, limits.memory_mb, 0.3};
    const auto execution = call_fresh(*built.reference, input, limits);
    text = to_text(reference_answer(built, input, execution).value_or(Value{}));
    built.cache.remember(key, *text);
  }
  return parse_answer(*text);
}

void complete(const BuiltProblem& built, Case& stored, Rules& rules) {
  const auto refuse = [&](const std::string& cause) {
    fail("{}", CaseFault{stored.name, stored.place, "", cause}.text());
  };
  if (stored.large) {
    auto made = make_sized(built.problem, rules, *stored.large);
    if (!made.input) refuse(made.refusal);
    stored.large = made.recipe;
    stored.input = std::move(made.input).value_or(List{});
  }
  if (stored.has_answer()) return;
  if (built.reference) {
    // An invalid one is left for the audit to name.
    if (stored.large || !rules.objection(stored.input)) stored.expected = answer_for(built, stored);
  } else if (!stored.large && !stored.has_tag(Case::unanswered_tag)) {
    refuse(R"("expected" is missing, and there is no reference to supply it; add one of them)");
  }
}

}  // namespace

void complete_cases(const BuiltProblem& built, std::vector<Case>& cases) {
  std::vector<Case*> open;
  for (auto& stored : cases) {
    if (stored.large || !stored.has_answer()) open.push_back(&stored);
  }
  std::atomic<std::size_t> next{0};
  os::run_workers(std::min(built.jobs(), open.size()), [&](const auto& abandoned) {
    Rules rules(built);
    for (auto i = next++; i < open.size() && !abandoned; i = next++)
      complete(built, *open[i], rules);
  });
}

void prepare_cases(const BuiltProblem& built, std::vector<Case>& cases) {
  complete_cases(built, cases);
  require_sound_cases(built, cases);
}

}  // namespace judge
