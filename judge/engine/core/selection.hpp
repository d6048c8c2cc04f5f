// From a user's choices to the files, cases and values that they mean.
#pragma once

#include "engine/choices.hpp"
#include "model/verdict.hpp"

namespace judge {

constexpr std::size_t most_value_mb = 32;

Path solution_folder(const Problem& problem);
/// Whether it is still as `new` wrote it.
bool is_starter(const Problem& problem, const Path& file);
/// The file itself, or the solutions below the folder, and the files with those other extensions.
std::vector<Path> files_at(const Path& path, const Words& other_extensions = {});
/// `chosen`, or the problem's usual solution if that is empty. Throws unless it is a file.
Path solution_file(const Problem& problem, const Path& chosen);
/// The files, and those in the folders; the problem's solution/ if there are none.
std::vector<Path> solution_files(const Problem& problem, const Words& paths);
/// By their text, since a compiler that fails does not say what it read. They may not exist.
std::vector<Path> local_headers_of(const Path& file);
/// What a `judge-expect` comment in it says, or else AC.
Verdict expected_verdict(const Path& file);
/// What a `judge-problem` comment in it says. Empty if it has none, or cannot be read.
std::optional<std::string> problem_number_in(const Path& file);
/// Where to store cases. Throws, with the remedy, if the problem is read-only.
Path file_for_new_cases(const Problem& problem, const Path& chosen);
/// Says how to run it, if `run` would not.
Messages notes_on_case_file(const Problem& problem, const Path& file);

/// Those at `path`, or the problem's own if that is empty.
std::vector<Case> load_stored_cases(const Problem& problem, const Path& path);
/// Throws if there are none.
std::vector<Case> load_some_cases(const Problem& problem, const Path& path);
/// By name and tag. Throws if one of them matches nothing.
std::vector<Case> select_cases(const Problem& problem, const CaseChoice& choice,
                               std::vector<Case> cases);

/// The VALUEs of a command line, well typed.
List read_input(const Words& values, const Signature& signature);
/// Of any type; only a string may go without its quotes. @PATH is a file's, and @- is standard
/// input.
Value read_value(const std::string& text, Type type, const std::string& name);

}  // namespace judge
