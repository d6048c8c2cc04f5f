#include "engine/sweep/verification.hpp"

#include <algorithm>

#include "engine/sweep/extreme_inputs.hpp"
#include "engine/sweep/listed_inputs.hpp"
#include "engine/sweep/sampled_inputs.hpp"
#include "engine/sweep/shrinking.hpp"
#include "engine/sweep/stored_inputs.hpp"
#include "text/message.hpp"

namespace judge {
namespace {

class Verifier {
 public:
  Verifier(const BuiltProblem& built, const Solution& solution, const std::vector<Case>& cases,
           SweepPlan plan)
      : built_(built), solution_(solution), stored_(cases), plan_(std::move(plan)) {
    result_.counted_all = plan_.count_all;
  }

  void judge_stored() {
    first_ = run(stored_);
    result_.status.checked_now = first_.status.checked_now;
    result_.evidence.add(Gap::not_tried, "", first_.status.remaining);
  }

  void judge_listed(const AnswerTable& table) {
    ListedInputs listed(table);
    const auto positions = listed.positions_of(stored_.inputs());
    std::vector<Settled> settled;
    Words unlisted;
    for (std::uint32_t i = 0; i < positions.size(); ++i) {
      const auto& position = positions[i];
      const auto failure = first_.progress.failure_at(i);
      const auto result = first_.progress.smallest == i ? first_.failure : std::nullopt;
      if (!position) {
        unlisted.push_back(stored_.stored_case(i)->name);
        if (!failure.empty()) count_failures({{failure, 1}}, 1);
        result_.evidence.add(first_.progress.evidence_at(i));
        result_.unlisted = result_.unlisted || result.has_value();
      } else if (!failure.empty() || (first_.progress.marks[i] == Progress::passed &&
                                      stored_.answers()[i] == table.row(*position).expected)) {
        settled.push_back({*position, failure, result});
      }
    }
    result_.notes.insert(result_.notes.end(), table.notes().begin(), table.notes().end());
    if (!unlisted.empty()) {
      result_.notes.push_back(say_n(unlisted.size(),
                                    "{file}: `enumerate` does not list {count} stored case, such "
                                    "as {name}, so it may leave out other valid inputs too.",
                                    "{file}: `enumerate` does not list {count} stored cases, such "
                                    "as {name}, so it may leave out other valid inputs too.",
                                    built_.rules_name(), preview({unlisted.front()}, 60)));
    }
    result_.status.total = table.size();
    result_.counterexample = first_.failure;
    if (result_.unlisted && !plan_.count_all) {
      result_.evidence.add(Gap::not_tried, "", table.size());
      return;
    }
    auto swept = run(listed, settled);
    add(swept);
    result_.evidence.add(Gap::not_tried, "", swept.progress.count(Progress::unchecked));
    if (!swept.failure) return;
    result_.unlisted =
        result_.unlisted && first_.failure &&
        std::is_lt(compare_size(first_.failure->stored.input, swept.failure->stored.input));
    if (result_.unlisted) return;
    result_.counterexample = std::move(swept.failure);
    result_.smallest = swept.progress.marks.find(Progress::unchecked) > swept.progress.smallest;
  }

  void judge_sampled() {
    result_.status.checked_now = 0;
    add(first_);
    result_.counterexample = first_.failure;
    if (goes_on()) judge_drawn();
    result_.status.remaining = 0;
    result_.evidence.add(Gap::sampled);
    const bool in_doubt = !built_.problem.unread.empty();
    // A smaller input than a stored one may be invalid, and its failure would prove less.
    if (result_.counterexample && !(in_doubt && first_.failure)) shrink(*result_.counterexample);
    if (in_doubt && !first_.failure && result_.counterexample) {
      result_.suspect = withdraw(Gap::may_be_invalid, "");
      result_.suspect->stored.name = "suspect";
    }
    result_.unread = built_.problem.unread;
  }

  Verification finish() {
    result_.status.seconds = plan_.running.seconds();
    result_.status.checked_now = std::min(result_.status.checked_now, result_.status.checked);
    if (result_.counterexample) {
      auto& found = result_.counterexample->stored;
      const auto twin = std::ranges::find(stored_.inputs(), found.input.text());
      found.name = "counterexample";
      if (twin != stored_.inputs().end()) {
        const auto& stored = *stored_.stored_case(twin - stored_.inputs().begin());
        std::tie(found.name, found.tags, found.note, found.large) =
            std::tie(stored.name, stored.tags, stored.note, stored.large);
      }
    }
    return {std::move(result_), std::move(suspicions_), first_.status.remaining == 0};
  }

 private:
  [[nodiscard]] bool goes_on() const { return !result_.counterexample || plan_.count_all; }

  void judge_drawn() {
    // Says what is missing before any time is spent.
    Rules rules(built_);
    if ((plan_.may_lack_draws || !built_.problem.page_cases.empty()) && rules.shapes().empty()) {
      result_.evidence.add(Gap::nothing_drawn);
      return;
    }
    draw_sample(rules, 0, 0);
    SampledInputs sampled(built_, stored_.inputs());
    ExtremeInputs growing(built_, sampled, ExtremeInputs::Sizes::growing);
    ExtremeInputs largest(built_, sampled, ExtremeInputs::Sizes::largest);
    const auto checked_before = result_.status.checked;
    for (const auto& swept :
         sweep_in_turns(built_, solution_, {&sampled, &growing, &largest}, plan_with_totals())) {
      note_findings(swept);
      add(swept);
      if (!result_.counterexample) result_.counterexample = swept.failure;
    }
    auto& evidence = result_.evidence;
    // A budget may run out on a few unlucky draws.
    const std::size_t telling = plan_.is_spent() ? 10 : 1;
    if (result_.status.checked == checked_before && evidence.count(leaves_out) >= telling) {
      evidence.add(Gap::nothing_drawn);
      return;
    }
    // A validator that refuses some draws is only doing its job.
    evidence.gaps.erase(Gap::invalid_draw);
    if (!largest.shortfall().empty()) evidence.add(Gap::size_not_reached, largest.shortfall());
  }

  /// Takes the counterexample back, since it proves nothing.
  std::optional<CaseResult> withdraw(Gap gap, const Message& why) {
    result_.evidence.add(gap, why);
    result_.failures_by_kind.clear();
    result_.status.failed = result_.confirmed = 0;
    return std::exchange(result_.counterexample, std::nullopt);
  }

  /// It has a budget of its own. Size is the very cause where a large input breaks a limit.
  void shrink(CaseResult& failure) {
    if (failure.stored.large && failure.verdict != Verdict::wa && failure.verdict != Verdict::re)
      return;
    // Nothing says which smaller inputs are valid.
    if (Rules(built_).shapes().empty()) return;
    if (!shrink_failure(built_, solution_, failure, plan_.budget.seconds))
      result_.notes.emplace_back(
          say("Shrinking ran out of time, so a much smaller input may fail too."));
    // Among the smaller inputs, the reference may have turned out to be lucky.
    if (failure.verdict != Verdict::wa || !failure.stored.is_from_reference) return;
    Rules rules(built_);
    const auto doubt = Oracle(built_).cross_examine(failure.stored, {}, rules);
    if (doubt && doubt->gap) withdraw(*doubt->gap, doubt->why);
  }

  [[nodiscard]] SweepPlan plan_with_totals() const {
    auto plan = plan_;
    plan.on_progress = [this](VerifyStatus status) {
      status.total = result_.status.total;
      status.checked += result_.status.checked;
      plan_.on_progress(status);
    };
    if (!plan_.on_progress) plan.on_progress = nullptr;
    return plan;
  }

  SweepResult run(InputSource& source, const std::vector<Settled>& settled = {}) {
    auto swept = sweep(built_, solution_, source, plan_with_totals(), settled);
    note_findings(swept);
    return swept;
  }

  void note_findings(const SweepResult& swept) {
    for (const auto& note : swept.notes) {
      if (std::ranges::count(result_.notes, note) == 0) result_.notes.push_back(note);
    }
    const auto& largest = swept.progress.largest;
    result_.largest.resize(built_.problem.signature.parameters.size(), -1);
    for (std::size_t i = 0; i < largest.size(); ++i)
      result_.largest[i] = std::max(result_.largest[i], largest[i]);
    const auto& found = swept.progress.suspicions;
    for (const auto& [site, input] : found.input_by_site) suspicions_.add(site, input);
    suspicions_.checks_ended |= found.checks_ended;
  }

  void count_failures(const std::map<std::string, std::size_t>& by_kind, std::size_t confirmed) {
    for (const auto& [kind, count] : by_kind) {
      result_.failures_by_kind[kind] += count;
      result_.status.failed += count;
    }
    result_.confirmed += confirmed;
  }

  void add(const SweepResult& swept) {
    result_.status.checked += swept.status.checked;
    result_.status.checked_now += swept.status.checked_now;
    result_.evidence.add(swept.progress.evidence());
    result_.status.remaining = swept.status.remaining;
    count_failures(swept.progress.failures_by_kind(), swept.progress.confirmed);
  }

  const BuiltProblem& built_;
  const Solution& solution_;
  StoredInputs stored_;
  SweepPlan plan_;
  SweepResult first_;
  VerifyResult result_;
  Suspicions suspicions_;
};

}  // namespace

Verification verify_solution(const BuiltProblem& built, const Solution& solution,
                             const std::optional<AnswerTable>& table,
                             const std::vector<Case>& cases, SweepPlan plan) {
  plan.running = {};
  Verifier verifier(built, solution, cases, std::move(plan));
  verifier.judge_stored();
  if (table) {
    verifier.judge_listed(*table);
  } else {
    verifier.judge_sampled();
  }
  return verifier.finish();
}

}  // namespace judge
