#include "engine/core/completion.hpp"

#include "engine/core/audit.hpp"
#include "engine/core/oracle.hpp"
#include "engine/core/sized_input.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

void complete(const BuiltProblem& built, Case& stored, Rules& rules) {
  const auto refuse = [&](const Message& cause) {
    throw Error(CaseFault{stored.name, stored.place, "", cause}.text());
  };
  if (stored.large) {
    auto made = make_sized(built.problem, rules, *stored.large);
    if (!made.input) refuse(made.refusal);
    stored.large = made.recipe;
    stored.input = std::move(made.input).value_or(List{});
  }
  if (stored.has_answer()) return;
  const bool wants_answer = !stored.has_tag(Case::unanswered_tag);
  if (!built.reference && !stored.large && wants_answer)
    refuse(say("\"expected\" is missing, and there is no reference to supply it; add one of them"));
  // An invalid one is left for the audit to name.
  if (!stored.large && rules.objection(stored.input)) return;
  Oracle oracle(built, wants_answer ? std::nullopt : std::optional(Oracle::brief_seconds));
  auto answer = oracle.answer(stored.input.text(), wants_answer);
  if (answer.gap && !wants_answer) answer = {"", Gap::limits_only};
  answer.fill_in(stored);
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
