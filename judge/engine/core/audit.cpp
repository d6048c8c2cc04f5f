#include "engine/core/audit.hpp"

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "builds/hash.hpp"
#include "engine/core/oracle.hpp"
#include "engine/sweep/answer_table.hpp"
#include "inputs/validity.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

CaseFault fault_in(const Case& stored, std::string kind, Message cause) {
  return {stored.name, stored.place, std::move(kind), std::move(cause)};
}

struct Audit {
  CaseCheck check;
  Words valid_inputs;
};

void hold_to_reference(const Case& stored, const Answer& answer, Oracle& oracle, Rules& rules,
                       CaseCheck& check) {
  if (answer.text == stored.expected.text()) return;
  Case answered{.input = stored.input};
  answer.fill_in(answered);
  auto stored_answer = *stored.expected;
  auto given = *answered.expected;
  // An example may show fewer digits than the reference has.
  if (stored.has_tag(Case::example_tag) && rules.check(stored, given).diagnosis.empty()) return;
  const auto diagnosis = rules.check(answered, stored_answer).diagnosis;
  if (!answer.gap && diagnosis.empty()) return;
  if (const auto doubt =
          answer.gap ? answer : oracle.cross_examine(answered, stored_answer, rules)) {
    if (check.unconfirmed++ == 0 && !doubt->why.empty()) check.notes.push_back(doubt->why);
    return;
  }
  check.faults.push_back(
      fault_in(stored, "wrong-answer",
               say("expected is {expected}, but the reference answers {answer} ({diagnosis})",
                   preview(stored_answer), preview(given), diagnosis)));
}

Audit audit(const std::vector<const Case*>& cases, const Constraints& constraints, Rules& rules,
            Oracle oracle) {
  Audit found;
  std::vector<const Case*> valid;
  for (const auto* stored : cases) {
    auto cause = rules.objection(stored->input);
    if (!cause && stored->has_answer() && constrains_answer(constraints))
      cause = answer_violation(constraints, stored->input, stored->expected);
    if (cause) {
      found.check.faults.push_back(fault_in(*stored, "invalid", *cause));
    } else if (!stored->has_answer()) {
      ++found.check.unconfirmed;
    } else {
      valid.push_back(stored);
      found.valid_inputs.push_back(stored->input.text());
    }
  }
  // An answer that the reference has just supplied needs no second call.
  std::erase_if(valid, [](const Case* stored) { return stored->is_from_reference; });
  std::vector<std::string_view> inputs;
  inputs.reserve(valid.size());
  for (const auto* stored : valid) inputs.emplace_back(stored->input.text());
  const auto answers = oracle.answer_all(inputs);
  for (std::size_t i = 0; i < valid.size(); ++i)
    hold_to_reference(*valid[i], answers[i], oracle, rules, found.check);
  return found;
}

}  // namespace

CaseCheck audit_cases(const BuiltProblem& built, const std::vector<Case>& cases) {
  Rules rules(built);
  std::vector<const Case*> all;
  all.reserve(cases.size());
  for (const auto& stored : cases) all.push_back(&stored);
  auto [check, valid_inputs] = audit(all, built.problem.constraints, rules, Oracle(built));
  check.total = cases.size();

  std::unordered_map<std::string, const Case*> by_input;
  for (const auto& stored : cases) {
    if (const auto [first, is_new] = by_input.emplace(stored.input.text(), &stored); !is_new) {
      check.faults.push_back(fault_in(stored, "duplicate",
                                      say("its input is that of {name} at {place}",
                                          quote(first->second->name), first->second->place)));
    }
  }
  if (const auto table = built.reference ? AnswerTable::of(built) : std::nullopt) {
    check.notes.insert(check.notes.end(), table->notes().begin(), table->notes().end());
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
  const auto faults =
      audit(unseen, built.problem.constraints, rules, Oracle(built, Oracle::brief_seconds))
          .check.faults;
  if (!faults.empty()) {
    const auto first = faults.front().text();
    if (faults.size() == 1) fail("{fault}; correct or remove the case", first);
    fail("{fault}; correct or remove the case (`case check` lists {count} more)", first,
         faults.size() - 1);
  }
  if (remembered.size() > most_remembered_bytes) remembered.clear();
  built.cache.remember(key, remembered + unseen_hashes);
}

}  // namespace judge
