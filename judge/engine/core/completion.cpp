#include "engine/core/completion.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "engine/core/audit.hpp"
#include "engine/core/oracle.hpp"
#include "engine/core/sized_input.hpp"
#include "engine/library.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

List parsed_input(std::string_view text) { return std::get<List>(parse_answer(text).data); }

/// Gives the case the input of its recipe, or says why there is none. Making a million values is
/// far slower than reading them back as text, so they are remembered.
std::optional<Message> expand(const BuiltProblem& built, LargeInput& recipe, Canonical<List>& input,
                              Rules& rules) {
  // The note is the input, and then a line with the size that it reached.
  const auto key = hash_of_parts(
      {"large input", built.id(), recipe.shape, fmt::format("{} {}", recipe.size, recipe.seed)});
  if (auto note = built.cache.recall(key)) {
    const auto end = note->rfind('\n');
    recipe.reached = std::stoll(note->substr(end + 1));
    note->resize(end);
    input = {std::move(*note), parsed_input};
    return std::nullopt;
  }
  auto made = make_sized(built.problem, rules, recipe);
  if (!made.input) return made.refusal;
  recipe = made.recipe;
  input = std::move(*made.input);
  // Without the rules' own `generate`, this shape is a draw, and those follow the files at hand.
  if (recipe.shape != LargeInput::generated || rules.shapes() == Words{LargeInput::generated})
    built.cache.remember(key, fmt::format("{}\n{}", input.text(), recipe.reached));
  return std::nullopt;
}

void complete(const BuiltProblem& built, Case& stored, Rules& rules) {
  const auto refuse = [&](const Message& cause) {
    throw Error(CaseFault{stored.name, stored.place, "", cause}.text());
  };
  if (stored.large) {
    if (const auto refusal = expand(built, *stored.large, stored.input, rules)) refuse(*refusal);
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

Builds build_for_cases(const Problem& problem, const Settings& settings,
                       const std::vector<BuildPlan>& plans, const Path& source,
                       std::vector<Case>& cases) {
  if (!source.empty() || !has_library_folder(problem)) {
    auto builds = build_all(problem, settings, plans);
    prepare_cases(builds.problem, cases);
    return builds;
  }
  const auto is_large = [](const Case& stored) { return stored.large.has_value(); };
  auto builds = build_all(problem, settings, plans,
                          {.rules = std::ranges::any_of(cases, is_large),
                           .reference = !std::ranges::all_of(cases, &Case::has_answer)});
  complete_cases(builds.problem, cases);
  return builds;
}

}  // namespace judge
