#include "model/comparison.hpp"

#include <algorithm>

namespace judge {

Verdict ComparedSolution::verdict() const {
  if (skip != Skip::none) return Verdict::skip;
  if (is_failure(run.verdict())) return run.verdict();
  return verdict_of(failure() != nullptr ? failure()->verdict : Verdict::ac, evidence());
}

Evidence ComparedSolution::evidence() const {
  auto all = sweep ? sweep->evidence : Evidence();
  // A sweep has the stored cases too, so a gap that both have is not added up.
  all.gaps.merge(run.evidence().gaps);
  return all;
}

bool ComparedSolution::surprising() const {
  // An unfinished sweep can still go either way.
  return verdict() != expected && verdict() != Verdict::skip && verdict() != Verdict::incomplete;
}

const CaseResult* ComparedSolution::failure() const {
  return sweep && sweep->counterexample ? &*sweep->counterexample : run.first_failure();
}

Verdict Comparison::verdict() const {
  Evidence open;
  open.add(Gap::not_tried, "", count(Verdict::incomplete));
  const auto doubtful = std::ranges::count(vote.disagreements, true, &Disagreement::may_be_invalid);
  open.add(Gap::may_be_invalid, "", doubtful);
  const bool fails = surprises() > 0 || std::ssize(vote.disagreements) > doubtful;
  return verdict_of(fails ? Verdict::wa : Verdict::ac, open);
}

std::size_t Comparison::surprises() const {
  return std::ranges::count_if(solutions, &ComparedSolution::surprising);
}

std::size_t Comparison::count(Verdict wanted) const {
  return std::ranges::count(solutions, wanted, &ComparedSolution::verdict);
}

Verdict Survey::verdict() const {
  for (const auto worst : {Verdict::wa, Verdict::incomplete}) {
    if (std::ranges::count(problems, worst, &Comparison::verdict) > 0) return worst;
  }
  return Verdict::ac;
}

std::vector<const ComparedSolution*> Survey::solutions() const {
  std::vector<const ComparedSolution*> all;
  for (const auto& comparison : problems) {
    for (const auto& solution : comparison.solutions) all.push_back(&solution);
  }
  return all;
}

}  // namespace judge
