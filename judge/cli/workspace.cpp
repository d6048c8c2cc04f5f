#include "cli/workspace.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "cli/console.hpp"
#include "os/files.hpp"
#include "os/sandbox.hpp"
#include "store/case_file.hpp"
#include "store/json.hpp"
#include "store/problem_file.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

namespace fs = std::filesystem;

/// In a build folder, this holds links to the checkout.
Path bundle_folder() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/judge/archery";
}

}  // namespace

Path bundled_problem() {
  if (!fs::exists(problem_file_of(bundle_folder()))) {
    fail("no problem is here, and the bundled one is missing from {}; give --problem DIR",
         bundle_folder().string());
  }
  return fs::canonical(bundle_folder() / "cases").parent_path();
}

Problem open_problem(const Options& options) {
  if (options.problem.empty()) {
    const auto nearest = find_problem_above(fs::current_path());
    return load_problem(nearest ? *nearest : bundled_problem());
  }
  if (!fs::exists(problem_file_of(options.problem))) {
    fail("{} has no cases/problem.json; give a problem's folder, or make one with `judge new`",
         options.problem);
  }
  return load_problem(fs::absolute(options.problem));
}

Path solution_file(const Options& options, const Problem& problem) {
  auto file = options.target.empty() ? os::shown(problem.root / "solution/solution.cpp")
                                     : Path(options.target);
  if (fs::is_directory(file))
    fail("{} is a folder; name one file, or use `{}`", file.string(),
         command_line(options, {"compare", as_argument(file)}));
  if (!fs::exists(file)) {
    fail("{} does not exist; check the name, or make it with `{}`", file.string(),
         command_line(options, {"start", as_argument(file)}));
  }
  return file;
}

Path file_for_new_cases(const Options& options, const Problem& problem) {
  if (!options.file.empty()) return options.file;
  if (problem.root == bundle_folder()) {
    fail(
        "the installed archery problem is read-only; make your own copy with `{}`, and work in "
        "that folder",
        command_line({}, {"copy", "archery"}));
  }
  return os::shown(problem.cases_folder() / "custom.json");
}

std::vector<Path> case_files(const Options& options, const Problem& problem) {
  if (options.cases.empty()) return case_files_at(problem.cases_folder());
  if (!fs::exists(options.cases))
    fail("{} does not exist; give --cases a case file or a folder of them", options.cases);
  return case_files_at(options.cases);
}

std::vector<Case> load_some_cases(const Options& options, const Problem& problem) {
  auto cases = load_cases(case_files(options, problem), problem.signature);
  if (cases.empty()) {
    fail("{} has no cases; add one with `judge case add`",
         options.cases.empty() ? os::shown(problem.cases_folder()).string() : options.cases);
  }
  return cases;
}

std::vector<Case> select_cases(const Options& options, std::vector<Case> cases) {
  const auto has = [](const Words& words, const std::string& word) {
    return std::ranges::count(words, word) > 0;
  };
  const auto remedy = command_line(options, {"case", "list"});
  for (const auto& name : options.case_names) {
    if (std::ranges::count(cases, name, &Case::name) == 0)
      fail("no case is named {}; `{}` shows the names", quote(name), remedy);
  }
  for (const auto& tag : options.tags) {
    if (std::ranges::none_of(cases, [&](const Case& stored) { return has(stored.tags, tag); })) {
      fail("no case has the tag {}; `{}` shows the tags", quote(tag), remedy);
    }
  }
  std::erase_if(cases, [&](const Case& stored) {
    const bool tagged =
        std::ranges::any_of(options.tags, [&](const auto& tag) { return has(stored.tags, tag); });
    return (!options.case_names.empty() && !has(options.case_names, stored.name)) ||
           (!options.tags.empty() && !tagged);
  });
  if (cases.empty()) fail("no case matches both --case and --tag; leave one out");
  return cases;
}

Value read_value(const std::string& text, Type type, const std::string& name) {
  require_utf8(text, name);
  if (type == Type{Scalar::string} && !text.starts_with('"')) return {text};
  try {
    return parse_json(text, name).root;
  } catch (const Error& error) {
    fail("{}. Write {} as JSON in single quotes, as in '[1,2]' or '[\"a\"]'",
         replace_all(error.what(), name + ":1:", name + ":"), name);
  }
}

List read_input(const Options& options, const Signature& signature) {
  auto values = options.arguments;
  const auto flags_end = std::ranges::find(values, "--");
  const auto flag = std::find_if(values.begin(), flags_end,
                                 [](const auto& value) { return value.starts_with("--"); });
  if (flag != flags_end) fail("this command has no flag {}; see its --help", *flag);
  if (flags_end != values.end()) values.erase(flags_end);
  if (values.size() != signature.parameters.size()) {
    fail("found {} for `{}`; give one for each parameter, with lists in quotes",
         counted(values.size(), "value"), spell(signature));
  }
  List input;
  for (const auto& [name, type] : signature.parameters) {
    input.push_back(read_value(values[input.size()], type, name));
    if (const auto cause = conform(input.back(), type, name))
      fail("that is not a valid input: {}", *cause);
  }
  return input;
}

std::optional<AnswerTable> answer_table(const Options& options, const BuiltProblem& built) {
  const LiveLine live(!options.json);
  return AnswerTable::of(built, [&](std::size_t rows) {
    live.show("Computing the answers, once: " + with_commas(rows));
  });
}

void mention_missing_guards(const Cache& cache) {
  for (const auto& warning : os::missing_guards()) {
    if (cache.recall(hash_of(warning))) continue;
    print_error(warning);
    cache.remember(hash_of(warning), "");
  }
}

}  // namespace judge::cli
