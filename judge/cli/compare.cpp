#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "engine/audit.hpp"
#include "engine/run.hpp"
#include "engine/verify.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "report/comparison_text.hpp"
#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/junit.hpp"
#include "report/verify_text.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

namespace fs = std::filesystem;

std::vector<Path> solutions_below(const Path& folder) {
  std::vector<Path> files;
  for (fs::recursive_directory_iterator it(folder), end; it != end; ++it) {
    const auto& path = it->path();
    if (path.filename().string().starts_with('.') || fs::exists(path / "problem.json")) {
      it.disable_recursion_pending();
    } else if (it->is_regular_file() && find_language(path) != nullptr) {
      files.push_back(path);
    }
  }
  if (files.empty())
    fail("{} holds no solution; name files, or a folder that has some", os::shown(folder).string());
  std::ranges::sort(files, {},
                    [](const Path& file) { return std::pair(file.parent_path(), file); });
  return files;
}

std::vector<Path> solution_files(const Options& options, const Problem& problem) {
  std::vector<Path> files;
  for (const auto& path :
       options.arguments.empty() ? Words{problem.root / "solution"} : options.arguments) {
    if (!fs::exists(path)) fail("{} does not exist; check the name", path);
    for (const auto& file :
         fs::is_directory(path) ? solutions_below(path) : std::vector<Path>{path}) {
      if (std::ranges::none_of(files,
                               [&](const Path& known) { return fs::equivalent(known, file); }))
        files.push_back(file);
    }
  }
  return files;
}

Verdict expected_verdict(const Path& file) {
  constexpr std::string_view marker = "judge-expect:";
  const auto text = os::read_file(file, most_source_mb);
  const auto at = text.find(marker);
  if (at == std::string::npos) return Verdict::ac;
  const auto rest = trim(std::string_view(text).substr(at + marker.size()));
  if (const auto verdict =
          parse_verdict(rest.substr(0, rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))))
    return *verdict;
  fail("{}:{}: follow judge-expect: with AC, WA, TLE, MLE, RE, OLE or CE", os::shown(file).string(),
       line_at(text, at));
}

/// Adds a row for each file, and returns the recipes of those that can be built here.
std::vector<Recipe> enlist(const Options& options, const Problem& problem, Comparison& comparison) {
  std::vector<Recipe> recipes;
  for (const auto& file : solution_files(options, problem)) {
    // Not one nested initializer: GCC 12 destroys its parts twice when a later one throws.
    auto& row = comparison.solutions.emplace_back();
    row.run.file = os::shown(file);
    row.expected = expected_verdict(file);
    auto build = options.settings.build;
    build.debug = build.debug && !language_of(file).debug_flags.empty();
    try {
      recipes.emplace_back(problem, file, build);
    } catch (const MissingToolchain& missing) {
      row.skipped_because = missing.what();
    }
  }
  return recipes;
}

}  // namespace

Exit compare_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto stored = load_some_cases(options, problem);
  const auto cases = select_cases(options, stored);
  const Cache cache;
  mention_missing_guards(cache);
  Comparison comparison;
  const auto recipes = enlist(options, problem, comparison);
  if (recipes.empty())
    fail("no file can be judged: {}", comparison.solutions.front().skipped_because);
  const LiveLine live(!options.json);
  live.show("Building " + counted(recipes.size(), "solution"));
  const BuiltProblem built(problem, options.settings, cache, recipes);
  require_sound_cases(built, stored);
  if (options.verify) std::ignore = built.require_reference("--verify");
  const auto table = options.verify ? answer_table(options, built) : std::nullopt;

  const auto width = screen().width;
  auto compiled = built.compiled.begin();
  for (auto& row : comparison.solutions) {
    if (!row.skipped_because.empty()) continue;
    const Path file = row.run.file;
    const auto label = fmt::format("{}/{} {}  ", compiled - built.compiled.begin() + 1,
                                   recipes.size(), clip(printable(file.filename().string()), 20));
    live.show(label);
    row.run = run_cases(built, file, *compiled, cases, {.keep_going = options.keep_going});
    const auto on_progress = [&](const SweepStatus& status) {
      live.show(clip(label + report::progress_line(status, {false, width}), width - 1));
    };
    if (options.verify)
      row.sweep = verify(built, file, *compiled, table, stored,
                         {options.budget, false, options.restart, on_progress});
    os::throw_if_interrupted();
    ++compiled;
  }
  live.show("");

  if (!options.junit.empty())
    os::write_file(options.junit, report::comparison_junit(comparison, problem.signature));
  if (!options.html.empty()) os::write_file(options.html, report::html_page(comparison, problem));
  print(options.json ? report::comparison_json(comparison, problem.signature)
                     : report::comparison_text(comparison, problem.signature, screen()));
  if (comparison.surprises() > 0) return Exit::failed;
  return comparison.count(Verdict::incomplete) > 0 ? Exit::incomplete : Exit::accepted;
}

}  // namespace judge::cli
