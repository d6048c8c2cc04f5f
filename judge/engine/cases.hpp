// Looks after the stored cases.
#pragma once

#include "engine/choices.hpp"
#include "model/results.hpp"

namespace judge {

struct AddRequest {
  Words values;
  std::string name;
  Words tags;
  std::string note;
  std::optional<std::string> expected;
  bool agreed = false;  ///< Take the answer that all of the problem's solutions give.
  std::string file;
  Settings settings;
};

struct GenerateRequest {
  std::size_t count = 20;
  std::int64_t seed = 1;
  bool agreed = false;
  std::string file;
  Settings settings;
};

struct CaseChange {
  Path file;
  std::vector<Case> added;
  std::optional<Case> twin;              ///< The stored case that has the input already.
  std::optional<CaseResult> refutation;  ///< Why the given answer is wrong. Nothing was stored.
  Words applied;                         ///< What the twin was given: "tags", "note".
  Messages notes;
};

CaseChange add_case(const Problem& problem, const AddRequest& request);
CaseChange generate_cases(const Problem& problem, const GenerateRequest& request,
                          const ShowActivity& show);
/// These two return the cases as they now are, or last were. `path` has more cases to look among.
std::vector<Case> remove_cases(const Problem& problem, const Words& names, const Path& path);
Case rename_case(const Problem& problem, const std::string& name, const std::string& new_name,
                 const Path& path);
CaseCheck check_cases(const Problem& problem, const Path& path, const Settings& settings);
std::vector<Case> list_cases(const Problem& problem, const CaseChoice& choice);

}  // namespace judge
