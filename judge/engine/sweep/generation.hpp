#pragma once

#include "engine/sweep/answer_table.hpp"
#include "store/case_writer.hpp"

namespace judge {

/// Adds up to `count` new cases to `writer`, taking one from each class in turn, the rarest first.
/// The same seed and stored cases give the same new ones on every machine.
void add_generated_cases(const BuiltProblem& built, const std::optional<AnswerTable>& table,
                         std::size_t count, std::uint64_t seed, CaseWriter& writer);

/// Where solutions stand in for the reference, the case says so.
void mark_if_agreed(Case& added, const BuiltProblem& built);

}  // namespace judge
