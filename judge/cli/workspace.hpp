// From the command line to the problem, cases and files that it means.
#pragma once

#include "cli/options.hpp"
#include "engine/answer_table.hpp"

namespace judge::cli {

/// The archery problem: the checkout's own, or the installed copy.
Path bundled_problem();
Problem open_problem(const Options& options);
Path solution_file(const Options& options, const Problem& problem);
/// Where to store cases. Throws, with the remedy, if that is the installed copy.
Path file_for_new_cases(const Options& options, const Problem& problem);

std::vector<Path> case_files(const Options& options, const Problem& problem);
/// Throws if there are none.
std::vector<Case> load_some_cases(const Options& options, const Problem& problem);
/// By --case and --tag. Throws if one of them matches nothing.
std::vector<Case> select_cases(const Options& options, std::vector<Case> cases);

/// The VALUEs of the command line, well typed.
List read_input(const Options& options, const Signature& signature);
/// Of any type; only a string may go without its quotes.
Value read_value(const std::string& text, Type type, const std::string& name);

/// Shows its progress if it has to be computed.
std::optional<AnswerTable> answer_table(const Options& options, const BuiltProblem& built);
/// Names any guard that the kernel refuses, once for each cache.
void mention_missing_guards(const Cache& cache);

}  // namespace judge::cli
