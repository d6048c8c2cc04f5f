// Decides what becomes of one mutant.
#pragma once

#include <set>

#include "engine/core/building.hpp"
#include "engine/sweep/sweep.hpp"
#include "model/strength.hpp"

namespace judge {

/// A file that is mutated.
struct Original {
  BuildPlan plan;
  BuiltSolution built;
  bool is_verified = false;
};

enum class Fate : std::uint8_t {
  untried,
  not_compiled,
  caught,
  survived,  ///< It passed the stored cases.
  missed,
  equivalent,
};

struct Mutant {
  const Original* original = nullptr;
  Mutation mutation;
  Fate fate = Fate::untried;
  std::optional<BuiltSolution> built;  ///< Kept only for a survivor.
  std::optional<CaseResult> counterexample;
  bool smallest = false;
  bool is_settled = false;  ///< No more is to be found out.
  bool was_swept = false;   ///< In this call.
};

/// Its functions may be called from several threads.
class MutantJudge {
 public:
  MutantJudge(const BuiltProblem& built, const std::vector<Case>& cases,
              const std::optional<AnswerTable>& table, bool restart);

  /// Leaves it untried if the plan's budget ends first.
  void judge_on_cases(Mutant& mutant, const SweepPlan& plan) const;
  /// Goes on from where the last call stopped.
  void judge_on_inputs(Mutant& mutant, double seconds, int jobs) const;

 private:
  [[nodiscard]] BuiltSolution build(const Mutant& mutant, bool worth_keeping) const;
  [[nodiscard]] std::string key_of(const Mutant& mutant) const;
  [[nodiscard]] Fate recall(const Mutant& mutant) const;
  /// Whether the file that it came from passes there, and easily so if the mutant was only slow.
  [[nodiscard]] bool is_the_mutations_fault(const Mutant& mutant, const CaseResult& failure) const;

  const BuiltProblem& built_;
  const std::vector<Case>& cases_;
  const std::optional<AnswerTable>& table_;
  bool restart_;
  std::string id_;
  std::set<std::string> case_hashes_;
  std::string cases_id_;
};

}  // namespace judge
