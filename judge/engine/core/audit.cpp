#include "engine/core/audit.hpp"

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/core/grading.hpp"
#include "engine/sweep/answer_table.hpp"
#include "exec/executor.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

CaseFault fault_in(const Case& stored, std::string kind, std::string cause) {
  return {stored.name, stored.place, std::move(kind), std::move(cause)};
}

struct Audit {
  CaseCheck check;
  Words valid_inputs;
};

Audit audit(const BuiltProblem& built, const std::vector<const Case*>& cases, Rules& rules,
            double reference_seconds) {
  Audit found;
  std::vector<const Case*> valid;
  for (const auto* stored : cases) {
    if (const auto cause = rules.objection(stored->input)) {
      found.check.faults.push_back(fault_in(*stored, "invalid", *cause));
    } else if (!stored->has_answer()) {
      ++found.check.unconfirmed;
    } else {
      valid.push_back(stored);
      found.valid_inputs.push_back(stored->input.text());
    }
  }
  if (!built.reference) {
    found.check.unconfirmed += valid.size();
    return found;
  }
  const std::vector<std::string_view> inputs(found.valid_inputs.begin(), found.valid_inputs.end());
  Executor reference({built.reference}, {reference_seconds, built.own_limits().memory_mb});
  reference.call_each(inputs, [&](std::size_t i, const Execution& execution) {
    const auto answer = reference_answer(built, inputs[i], execution);
    if (!answer) {
      ++found.check.unconfirmed;
      return;
    }
    auto stored_answer = *valid[i]->expected;
    auto given = *answer;
    // An example may show fewer digits than the reference has.
    if (valid[i]->has_tag(Case::example_tag) && rules.check(*valid[i], given).diagnosis.empty())
      return;
    const auto diagnosis =
        rules.check({.input = valid[i]->input, .expected = *answer}, stored_answer).diagnosis;
    if (diagnosis.empty()) return;
    found.check.faults.push_back(
        fault_in(*valid[i], "wrong-answer",
                 fmt::format("expected is {}, but the reference answers {} ({})",
                             preview(stored_answer), preview(*answer), diagnosis)));
  });
  return found;
}

}  // namespace

CaseCheck audit_cases(const BuiltProblem& built, const std::vector<Case>& cases) {
  Rules rules(built);
  std::vector<const Case*> all;
  all.reserve(cases.size());
  for (const auto& stored : cases) all.push_back(&stored);
  auto [check, valid_inputs] = audit(built, all, rules, built.own_limits().seconds);
  check.total = cases.size();

  std::unordered_map<std::string, const Case*> by_input;
  for (const auto& stored : cases) {
    if (const auto [first, is_new] = by_input.emplace(stored.input.text(), &stored); !is_new) {
      check.faults.push_back(
          fault_in(stored, "duplicate",
                   fmt::format("its input is that of {} at {}", quote(first->second->name),
                               first->second->place)));
    }
  }
  if (const auto table = built.reference ? AnswerTable::of(built) : std::nullopt) {
    check.notes = table->notes();
    std::set<std::string> empty;
    for (const auto& group : table->classes()) empty.insert(group.name);
    check.classes = empty.size();
    for (const auto& names :
         rules.classify(std::vector<std::string_view>(valid_inputs.begin(), valid_inputs.end()))) {
      for (const auto& name : names) empty.erase(name);
    }
    check.empty_classes.assign(empty.begin(), empty.end());
  }
  return check;
}

void require_sound_cases(const BuiltProblem& built, const std::vector<Case>& cases) {
  // A plain reference may be too slow for large cases. `case check` waits longer.
  constexpr double reference_seconds = 2;
  constexpr std::size_t most_remembered_bytes = 4 << 20;
  const auto key = hash_of_parts({"sound cases", built.id()});
  auto remembered = built.cache.recall(key).value_or("");
  const auto lines = split(remembered, '\n');
  const std::unordered_set<std::string_view> sound(lines.begin(), lines.end());
  std::vector<const Case*> unseen;
  std::string unseen_hashes;
  for (const auto& stored : cases) {
    const auto hash = hash_of(hash_of(stored.input.text()) + hash_of(stored.expected.text()) +
                              join(stored.tags, ","));
    if (sound.contains(hash)) continue;
    unseen.push_back(&stored);
    unseen_hashes += hash + '\n';
  }
  if (unseen.empty()) return;
  Rules rules(built);
  const auto faults = audit(built, unseen, rules, reference_seconds).check.faults;
  if (!faults.empty()) {
    fail("{}; correct or remove the case{}", faults.front().text(),
         faults.size() > 1 ? fmt::format(" (`case check` lists {} more)", faults.size() - 1) : "");
  }
  if (remembered.size() > most_remembered_bytes) remembered.clear();
  built.cache.remember(key, remembered + unseen_hashes);
}

}  // namespace judge
