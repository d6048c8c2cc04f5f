#include "engine/core/building.hpp"

#include <algorithm>
#include <mutex>

#include "builds/builder.hpp"
#include "builds/hash.hpp"
#include "exec/guarded_program.hpp"
#include "os/clock.hpp"
#include "os/files.hpp"
#include "os/parallel.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

bool needs_own_build(const std::optional<Variant>& variant) {
  return variant && !(variant->text.empty() && variant->flags.empty());
}

/// With the default compiler if there is one, so that --compiler does not outdate all the answers.
Recipe own_recipe(const Problem& problem, const Path& file, const Settings& settings,
                  bool is_rules) {
  const auto text = read_source(file);
  if (const auto stray = first_stray_byte(text, language_of(file))) {
    fail(
        "{file}:{line}: this text is not UTF-8, but perhaps CP949, so the answers would be wrong; "
        "save the file as UTF-8",
        os::shown(file).string(), line_at(text, *stray));
  }
  try {
    return {problem, file, {.is_rules = is_rules}};
  } catch (const MissingToolchain&) {
    return {problem, file, {.compiler = settings.compiler, .is_rules = is_rules}};
  }
}

void require_whole_answers(const Problem& problem, const Path& reference) {
  if (gives_whole_answers(problem, reference)) return;
  fail(
      "{file}: {language} returns a list without its length, so it cannot be this problem's "
      "reference; write that in another language",
      os::shown(reference).string(), language_of(reference).name);
}

struct BuildJob {
  Recipe recipe;
  bool optional = false;  ///< A tool that cannot build it is then no error.
  Compiled compiled;

  void run(const Cache& cache) {
    try {
      compiled = build(recipe, cache);
    } catch (const Error&) {
      if (!optional) throw;
    }
  }
};

/// Counts the seconds of a slow build aloud.
class CompileClock {
 public:
  explicit CompileClock(ShowActivity show) : show_(std::move(show)) {}
  CompileClock(const CompileClock&) = delete;
  CompileClock& operator=(const CompileClock&) = delete;
  ~CompileClock() {
    if (shown_seconds_ > 0) show_("");
  }

  void watch(Recipe& recipe) {
    if (!show_) return;
    recipe.on_wait = [this, file = os::shown(recipe.file).string()] {
      const auto seconds = static_cast<int>(running_.seconds());
      if (shown_seconds_.exchange(seconds) < seconds)
        show_(say("Compiling {file}: {seconds} s", file, seconds));
    };
  }

 private:
  ShowActivity show_;
  os::Stopwatch running_;
  std::atomic<int> shown_seconds_{0};
};

void add_jobs(const BuildPlan& plan, std::vector<BuildJob>& jobs) {
  const auto first = jobs.size();
  for (auto& recipe : plan.recipes()) jobs.push_back({std::move(recipe), jobs.size() > first});
}

const Program& own_program(const BuildJob& job) {
  const auto& [program, messages, lacks_solution] = job.compiled;
  if (!program) refuse_uncompiled(os::shown(job.recipe.file), messages);
  return *program;
}

/// The reference or the rules, built when it is first used.
class LateProgram : public Runnable {
 public:
  LateProgram(Recipe recipe, Cache cache) : job_{std::move(recipe)}, cache_(std::move(cache)) {}

  [[nodiscard]] const Program& program() const {
    const std::scoped_lock lock(mutex_);
    if (!job_.compiled.program) job_.run(cache_);
    return own_program(job_);
  }

  [[nodiscard]] std::string id() const override { return runnable().id(); }

  [[nodiscard]] std::unique_ptr<Session> start(Isolation isolation,
                                               const Limits& limits) const override {
    return runnable().start(isolation, limits);
  }

  [[nodiscard]] Execution execution_of(const Exchange& exchange,
                                       const Limits& limits) const override {
    return runnable().execution_of(exchange, limits);
  }

 private:
  [[nodiscard]] const Runnable& runnable() const {
    const auto& built = program();
    const std::scoped_lock lock(mutex_);
    if (!runnable_) runnable_ = guarded(built);
    return *runnable_;
  }

  mutable std::mutex mutex_;
  mutable BuildJob job_;
  mutable RunnablePointer runnable_;
  Cache cache_;
};

std::vector<RunnablePointer> runs_of(const Program& program, const Variant& variant) {
  std::vector<RunnablePointer> runs;
  runs.reserve(variant.environments.size());
  for (const auto& environment : variant.environments)
    runs.push_back(guarded(program, environment));
  return runs;
}

ReferenceChecks checks_of(const Recipe& recipe, const Program& plain, const Signature& signature,
                          const Cache& cache) {
  const auto find_checks = recipe.language->source.extra_checks;
  const auto checks = find_checks != nullptr ? find_checks(recipe.text, signature) : ExtraChecks{};
  const auto runs_with = [&](const std::optional<Variant>& variant) {
    if (!variant) return std::vector<RunnablePointer>();
    BuildJob job{recipe.changed_to(*variant), true, {plain}};
    job.recipe.on_wait = nullptr;
    if (needs_own_build(variant)) job.run(cache);
    return job.compiled.program ? runs_of(*job.compiled.program, *variant)
                                : std::vector<RunnablePointer>();
  };
  const auto trapping = runs_with(checks.trapping);
  return {runs_with(checks.varied), checks.luck, trapping.empty() ? nullptr : trapping.front()};
}

bool has_other_types(const std::optional<Declaration>& declared, const Signature& signature) {
  const auto& parameters = signature.parameters;
  return declared && declared->has_types && declared->types.size() == parameters.size() &&
         (declared->result != signature.result ||
          !std::ranges::equal(declared->types, parameters, std::equal_to<>(), {},
                              &Parameter::type));
}

/// A file that only misses a guessed signature may well fit the site's.
void refuse_to_blame_for_a_guess(const Problem& problem, const BuildPlan& plan,
                                 const BuiltSolution& built) {
  const auto& recipe = plan.plain;
  if (!built.lacks_solution || !problem.signature.is_guessed ||
      !has_other_types(recipe.language->source.find_declaration(recipe.text), problem.signature))
    return;
  fail(
      "{file} does not fit `{signature}`, whose types were guessed from the page. If yours are the "
      "site's, put them in \"signature\" in problem.json, and delete \"guessed_types\"",
      built.file, recipe.language->source.declare(problem.signature));
}

void set_late_reference(BuiltProblem& built, const Recipe& recipe) {
  const auto late = std::make_shared<LateProgram>(recipe, built.cache);
  built.reference = late;
  built.build_checks = [recipe, late, signature = built.problem.signature](const Cache& cache) {
    return checks_of(recipe, late->program(), signature, cache);
  };
}

/// Takes the plan's jobs, which begin at `next`.
BuiltSolution assemble(const BuildPlan& plan, std::vector<BuildJob>::iterator& next,
                       const Cache& cache) {
  const auto& checks = plan.checks;
  const auto& [program, messages, lacks_solution] = next++->compiled;
  auto* varied = needs_own_build(checks.varied) ? &*next++ : nullptr;
  const auto* checked = needs_own_build(checks.checked) ? &*next++ : nullptr;
  BuiltSolution built{os::shown(plan.plain.file), messages, program, {}, lacks_solution};
  if (!program) return built;

  auto& solution =
      built.solution = {.plain = guarded(*program),
                        .debug = program->debug,
                        .language = program->language->folder,
                        .for_cases = program->language->runtime.for_cases,
                        .needs_expected = program->language->runtime.lists_lack_lengths,
                        .numbers_are_doubles = program->language->runtime.numbers_are_doubles,
                        .pads_tables = program->language->runtime.pads_tables,
                        .variations_in_batches = checks.runs_in_sweeps,
                        .luck = checks.luck,
                        .sees_every_access = checks.sees_every_access};
  if (varied != nullptr && checks.varied) {
    // An old compiler may lack the flags, or the text may have been misread.
    for (const auto& half : {Variant{checks.varied->text}, Variant{"", checks.varied->flags}}) {
      if (varied->compiled.program || !needs_own_build(half)) continue;
      varied->recipe = plan.plain.changed_to(half);
      varied->run(cache);
    }
  }
  const auto& other = varied != nullptr ? varied->compiled.program : program;
  if (checks.varied && other && (varied == nullptr || !has_same_code(*other, *program)))
    solution.variations = runs_of(*other, *checks.varied);
  if (checks.checked && checked != nullptr && checked->compiled.program)
    solution.checked = runs_of(*checked->compiled.program, *checks.checked).front();
  if (!other || (checked != nullptr && !solution.checked)) {
    built.messages +=
        say("{file}: warning: the compiler could not add the checks for undefined behaviour.",
            built.file) +
        "\n";
  }
  return built;
}

}  // namespace

BuildPlan::BuildPlan(const Problem& problem, const Path& file, const Settings& settings,
                     bool for_hazards)
    : plain(problem, file,
            {.compiler = settings.compiler, .debug = settings.debug, .defines = settings.defines}) {
  if (const auto find_checks = plain.language->source.extra_checks)
    checks = find_checks(plain.text, problem.signature);
  if (!for_hazards || settings.debug) checks.checked.reset();
}

BuildPlan BuildPlan::with_text(std::string text, const Signature& signature) const {
  auto changed = *this;
  changed.plain.text = std::move(text);
  if (const auto find_checks = plain.language->source.extra_checks)
    changed.checks = find_checks(changed.plain.text, signature);
  if (!checks.checked) changed.checks.checked.reset();
  return changed;
}

void refuse_uncompiled(const std::string& file, const Message& messages) {
  constexpr std::size_t most_bytes = 4000;
  fail("{file} does not compile; fix it:\n{errors}", file,
       Message(messages.english().substr(0, most_bytes), messages.korean().substr(0, most_bytes)));
}

bool gives_whole_answers(const Problem& problem, const Path& file) {
  return !language_of(file).runtime.lists_lack_lengths || problem.signature.result.depth == 0;
}

bool has_same_code(const Program& one, const Program& other) {
  // Otherwise the command begins with an interpreter.
  const bool is_native = one.command.front().starts_with(one.build.folder.string());
  return is_native && hash_of_file(one.command.front()) == hash_of_file(other.command.front());
}

std::vector<Recipe> BuildPlan::recipes() const {
  std::vector<Recipe> all{plain};
  for (const auto& variant : {checks.varied, checks.checked}) {
    if (variant && needs_own_build(variant)) all.push_back(plain.changed_to(*variant));
  }
  return all;
}

void set_reference(BuiltProblem& built, const Recipe& recipe, const Program& program) {
  built.problem.reference = recipe.file;
  built.reference = guarded(program);
  built.record = std::make_shared<ReferenceRecord>();
  built.build_checks = [recipe, program, signature = built.problem.signature](const Cache& cache) {
    return checks_of(recipe, program, signature, cache);
  };
}

Builds build_all(const Problem& problem, const Settings& settings,
                 const std::vector<BuildPlan>& plans, NeededNow needed) {
  Builds builds{{problem, settings}};
  auto& built = builds.problem;
  // The rules first, since they take longest. The reference last, so that an edit need not wait.
  std::vector<BuildJob> jobs;
  if (problem.rules) {
    auto recipe = own_recipe(problem, *problem.rules, settings, true);
    if (needed.rules) {
      jobs.push_back({std::move(recipe)});
    } else {
      built.rules = std::make_shared<LateProgram>(std::move(recipe), built.cache);
    }
  }
  built.hints = Hints(problem);
  for (const auto& plan : plans) {
    add_jobs(plan, jobs);
    built.hints.add_source(plan.plain.text, plan.plain.language->source.syntax);
  }
  if (problem.reference) {
    require_whole_answers(problem, *problem.reference);
    auto recipe = own_recipe(problem, *problem.reference, settings, false);
    built.hints.add_source(recipe.text, recipe.language->source.syntax);
    if (needed.reference) {
      jobs.push_back({std::move(recipe)});
    } else {
      set_late_reference(built, recipe);
    }
  }
  CompileClock clock(settings.show_compiling);
  for (auto& job : jobs) clock.watch(job.recipe);
  std::atomic<std::size_t> taken{0};
  os::run_workers(std::min(built.jobs(), jobs.size()), [&](const auto& abandoned) {
    for (auto i = taken++; i < jobs.size() && !abandoned; i = taken++) jobs[i].run(built.cache);
  });
  auto next = jobs.begin();
  if (problem.rules && needed.rules) built.rules = guarded(own_program(*next++));
  if (problem.reference && needed.reference)
    set_reference(built, jobs.back().recipe, own_program(jobs.back()));
  for (const auto& plan : plans) {
    builds.solutions.push_back(assemble(plan, next, built.cache));
    refuse_to_blame_for_a_guess(problem, plan, builds.solutions.back());
  }
  return builds;
}

BuiltSolution build_solution(const BuiltProblem& built, const BuildPlan& plan) {
  std::vector<BuildJob> jobs;
  add_jobs(plan, jobs);
  for (auto& job : jobs) job.run(built.cache);
  auto next = jobs.begin();
  return assemble(plan, next, built.cache);
}

std::optional<Program> debug_build(const BuiltProblem& built, const Program& program) {
  if (program.debug) return program;
  if (!program.language->toolchain.debug) return std::nullopt;
  const BuildOptions options{
      .compiler = built.settings.compiler, .debug = true, .defines = built.settings.defines};
  return build({built.problem, program.file, options}, built.cache).program;
}

}  // namespace judge
