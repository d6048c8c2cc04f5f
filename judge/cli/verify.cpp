#include "engine/verify.hpp"

#include "builds/precompiled_headers.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "engine/audit.hpp"
#include "report/json_report.hpp"
#include "report/verify_text.hpp"
#include "store/case_file.hpp"
#include "store/case_writer.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

struct Saved {
  std::string name;
  std::string sentence;
};

Saved save(const VerifyResult& result, const CaseResult& failure, const Problem& problem,
           const Path& file) {
  CaseWriter writer(problem, file);
  if (const auto* twin = writer.holder_of(to_text(failure.stored.input))) {
    return {twin->name, fmt::format("It is already stored as {} ({}).", twin->name, twin->place)};
  }
  auto added = failure.stored;
  added.name = writer.free_name("counterexample");
  added.tags = {"counterexample"};
  added.note = as_utf8(fmt::format("{} got {} here.", Path(result.file).filename().string(),
                                   code_of(failure.verdict)));
  writer.add(added);
  writer.commit();
  return {added.name, fmt::format("Stored as {} in {}.", added.name, file.string())};
}

}  // namespace

Exit verify_command(const Options& options) {
  const auto problem = open_problem(options);
  const auto file = solution_file(options, problem);
  const auto case_file = options.save ? file_for_new_cases(options, problem) : Path();
  const auto cases = load_cases(case_files(options, problem), problem.signature);
  const Cache cache;
  mention_missing_guards(cache);
  const Recipe recipe(problem, file, options.settings.build);
  start_precompiling_headers(recipe, cache);
  const BuiltProblem built(problem, options.settings, cache, {recipe});
  std::ignore = built.require_reference("verify");
  require_sound_cases(built, cases);

  const auto table = answer_table(options, built);
  const LiveLine live(!options.json);
  const auto on_progress = [&, screen = screen()](const SweepStatus& status) {
    live.show(report::progress_line(status, screen));
  };
  const auto result = verify(built, file, built.compiled.front(), table, cases,
                             {options.budget, options.all, options.restart, on_progress});
  live.show("");

  if (!options.json) print(report::verify_text(result, problem.signature, screen()));
  const auto saved = options.save && result.counterexample
                         ? save(result, *result.counterexample, problem, case_file)
                         : Saved();
  print(options.json ? report::verify_json(result, problem.signature, saved.name)
                     : screen().paragraph(saved.sentence));
  if (result.verdict() == Verdict::incomplete) return Exit::incomplete;
  return result.verdict() == Verdict::ac ? Exit::accepted : Exit::failed;
}

}  // namespace judge::cli
