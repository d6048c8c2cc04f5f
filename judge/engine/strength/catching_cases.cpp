#include "engine/strength/catching_cases.hpp"

#include <algorithm>
#include <mutex>

#include "engine/core/grading.hpp"
#include "engine/strength/set_cover.hpp"
#include "os/parallel.hpp"

namespace judge {
namespace {

struct Candidate {
  Case made;
  std::string input;
  std::set<std::size_t> catches;  ///< Indexes of missed mutants.
};

bool is_caught_by(const Case& made, const Mutant& mutant, const BuiltProblem& built) {
  return is_failure(
      Grader(built, mutant.built.value_or(BuiltSolution{}).solution).judge(made).verdict);
}

std::vector<Candidate> candidates_for(const std::optional<AnswerTable>& table,
                                      const std::vector<const Mutant*>& missed) {
  constexpr std::size_t spread = 3000;
  std::vector<Candidate> candidates;
  std::map<std::string, std::size_t> index_of;
  const auto offer = [&](const Case& made) -> Candidate& {
    const auto [found, is_new] = index_of.try_emplace(made.input.text(), candidates.size());
    if (is_new) candidates.push_back({made, found->first});
    return candidates[found->second];
  };
  for (std::size_t i = 0; i < missed.size(); ++i)
    offer(missed[i]->counterexample.value_or(CaseResult{}).stored).catches.insert(i);
  if (!table || missed.size() == 1) return candidates;
  for (const auto position : table->hard()) offer(table->row(position).parsed());
  for (std::size_t position = 0; position < table->size(); position += 1 + (table->size() / spread))
    offer(table->row(position).parsed());
  return candidates;
}

/// The candidates on which the mutant fails, of as many as it gets through in a moment.
std::vector<std::size_t> failures_among(const std::vector<Candidate>& candidates,
                                        const Mutant& mutant, const BuiltProblem& built) {
  constexpr double most_seconds = 1.5;
  const auto limits = built.limits_for(false);
  const auto solution = mutant.built.value_or(BuiltSolution{}).solution;
  Executor executor({solution.plain}, limits);
  Rules rules(built);
  std::vector<std::size_t> failed;
  const os::Stopwatch trying;
  for (std::size_t i = 0; i < candidates.size() && trying.seconds() < most_seconds; ++i) {
    const auto request = solution.request(candidates[i].input, candidates[i].made.expected.text());
    const std::string_view input = request;
    executor.call_each({&input, 1}, [&](std::size_t, const Execution& execution) {
      if (breach_of(execution, limits) || !is_right(candidates[i].made, execution.answer, rules))
        failed.push_back(i);
    });
  }
  return failed;
}

Message mistake_in(const Mutant& mutant) {
  const auto file = mutant.original->plan.plain.file.filename().string();
  const auto line = mutant.mutation.line;
  return line == 0 ? say("the mistake in {file}", file)
                   : say("{file}:{line} if {change}", file, line, describe(mutant.mutation));
}

Message note_on(const std::vector<const Mutant*>& caught) {
  const auto first = mistake_in(*caught.front());
  if (caught.size() == 1) return say("Catches {mistake}.", first);
  const auto second = mistake_in(*caught[1]);
  if (caught.size() == 2) return say("Catches {first}; {second}.", first, second);
  return say("Catches {first}; {second}; and {count} more.", first, second, caught.size() - 2);
}

}  // namespace

std::vector<Case> catching_cases(const BuiltProblem& built, const std::optional<AnswerTable>& table,
                                 const std::vector<const Mutant*>& missed) {
  auto candidates = candidates_for(table, missed);
  std::atomic<std::size_t> next{0};
  std::mutex noting;
  os::run_workers(std::min(built.jobs(), missed.size()), [&](const auto& abandoned) {
    for (auto i = next++; i < missed.size() && !abandoned; i = next++) {
      const auto failed = failures_among(candidates, *missed[i], built);
      const std::scoped_lock lock(noting);
      for (const auto candidate : failed) candidates[candidate].catches.insert(i);
    }
  });
  std::ranges::sort(candidates, [](const Candidate& left, const Candidate& right) {
    return std::is_lt(compare_size(left.made.input, right.made.input));
  });
  std::vector<std::set<std::size_t>> sets;
  sets.reserve(candidates.size());
  for (const auto& candidate : candidates) sets.push_back(candidate.catches);

  std::vector<Case> cases;
  std::set<std::size_t> covered;
  const auto keep = [&](Case made, const std::set<std::size_t>& indexes) {
    std::vector<const Mutant*> caught;
    for (const auto i : indexes) {
      // A quick look in a shared process found these, and `run` must agree.
      if (!covered.contains(i) && is_caught_by(made, *missed[i], built) && covered.insert(i).second)
        caught.push_back(missed[i]);
    }
    if (caught.empty()) return;
    made.note = as_utf8(note_on(caught).shown());
    cases.push_back(std::move(made));
  };
  for (const auto chosen : smallest_cover(sets)) keep(candidates[chosen].made, sets[chosen]);
  for (std::size_t i = 0; i < missed.size(); ++i)
    keep(missed[i]->counterexample.value_or(CaseResult{}).stored, {i});
  return cases;
}

}  // namespace judge
