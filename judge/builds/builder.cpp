#include "builds/builder.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <utility>

#include "builds/hash.hpp"
#include "builds/precompiled_headers.hpp"
#include "builds/resident_compiler.hpp"
#include "languages/runtime_files.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr const char* warnings_name = "warnings";

[[noreturn]] void blame_tool(const Recipe& recipe, const os::Completed& attempt) {
  fail(
      "{tool} could not build {file}, and not for an error in that file; check the tool, and the "
      "room in {folder}. It said:\n{output}",
      recipe.values.at("{tool}"), os::shown(recipe.file).string(),
      std::filesystem::temp_directory_path().string(),
      attempt.text.empty() ? say("nothing") : Message(attempt.text.substr(0, 2000)));
}

/// What all builds in a language share, until the judge ends.
struct Workbench {
  std::mutex preparing;
  ResidentCompiler compiler;
};

Workbench& workbench_of(const Language& language) {
  static std::mutex mutex;
  static std::map<const Language*, Workbench> workbenches;
  const std::scoped_lock lock(mutex);
  return workbenches[&language];
}

/// The language's runner, unpacked and prepared.
CacheEntry runner_for(const Recipe& recipe, const Cache& cache) {
  const auto& language = *recipe.language;
  std::vector<RuntimeFile> files;
  Words parts = language.toolchain.prepare;
  for (const auto& file : runtime_files()) {
    if (std::ranges::none_of(language.toolchain.runner_files,
                             [&](const auto& prefix) { return file.name.starts_with(prefix); }))
      continue;
    files.push_back(file);
    parts.push_back(hash_of(file.bytes));
  }
  const auto key = recipe.key(parts);
  const std::scoped_lock one_prepares_for_all(workbench_of(language).preparing);
  if (auto runner = cache.find(key)) return *runner;
  const auto draft = cache.new_draft();
  for (const auto& [name, bytes] : files) os::write_file(draft.folder() / name, bytes);
  if (!language.toolchain.prepare.empty()) {
    if (const auto attempt = recipe.run(language.toolchain.prepare, draft.folder());
        !attempt.succeeded)
      blame_tool(recipe, attempt);
  }
  return cache.keep(key, draft);
}

/// A tool's words, with the user's file named as the user would, and nothing of the wrapper.
Message for_user(const Recipe& recipe, std::string_view said) {
  std::string kept;
  for (const auto line : split(said, '\n')) {
    if (!contains(line, wrapper_file_name)) kept.append(line) += '\n';
  }
  const auto shown = os::shown(recipe.file).string();
  return recipe.worded(replace_all(replace_all(kept, recipe.file.string(), shown),
                                   recipe.language->toolchain.source_name, shown));
}

/// With the warnings last, since a report shows only the first lines.
std::string errors_first(std::string_view said) {
  std::array<std::string, 2> errors_and_warnings;
  std::string heading;  // GCC says in which function or header the next message is.
  bool in_warning = false;
  for (const auto line : split(said, '\n')) {
    if (line.starts_with("In file included") ||
        (!line.starts_with(' ') && contains(line, ": In "))) {
      heading.append(line) += '\n';
      continue;
    }
    if (!line.starts_with(' ') && contains_any(line, {"warning: ", "error: "}))
      in_warning = line.find("warning: ") < line.find("error: ");
    errors_and_warnings.at(in_warning ? 1 : 0).append(std::exchange(heading, "")).append(line) +=
        '\n';
  }
  return errors_and_warnings[0] + errors_and_warnings[1];
}

void write_source(const Recipe& recipe, const Draft& draft, const std::string& after) {
  os::write_file(draft.folder() / recipe.language->toolchain.source_name,
                 recipe.wrapping.before + recipe.text + after);
}

CompileRequest request_for(const Recipe& recipe, const CacheEntry& runner, const Draft& draft) {
  const auto& toolchain = recipe.language->toolchain;
  return {recipe.expand(toolchain.resident), runner, recipe.expand(toolchain.compile),
          draft.folder(), recipe.on_wait};
}

class Compilation {
 public:
  Compilation(const Recipe& recipe, const CacheEntry& runner, const Cache& cache)
      : draft(cache.new_draft()),
        recipe_(recipe),
        language_(*recipe.language),
        runner_(runner),
        cache_(cache) {}

  /// Returns the compile error, if there is one. `note` is kept with the tool's warnings.
  std::optional<std::string> run(const std::string& note) {
    write_source(recipe_, draft, recipe_.wrapping.after);
    const auto headers = find_precompiled_headers(recipe_, cache_);
    const auto& toolchain = language_.toolchain;
    auto attempt = attempt_with(toolchain.compile,
                                headers ? Words{"-include", headers->folder / "headers"} : Words{});
    if (!attempt.succeeded) {
      if (auto error = error_in_source(attempt)) return error;
      if (headers) attempt = attempt_with(toolchain.compile);
    }
    auto linked = attempt.succeeded ? link() : attempt;
    if (!linked.succeeded && !toolchain.far_data_flags.empty() &&
        contains(linked.text, "relocation") &&
        attempt_with(toolchain.compile, toolchain.far_data_flags).succeeded)
      linked = link();
    if (!linked.succeeded) {
      auto error = link_error(linked.text);
      if (error.empty()) blame_tool(recipe_, linked);
      return error;
    }
    os::write_file(draft.folder() / warnings_name, note + attempt.text);
    draft.dependencies = take_dependencies(draft.folder());
    if (headers)
      draft.dependencies.insert(draft.dependencies.end(), headers->dependencies.begin(),
                                headers->dependencies.end());
    // The key holds the file's text and the runner's id, and the cache's own files come and go.
    std::erase_if(draft.dependencies, [&](const Path& path) {
      return path == recipe_.file || path.string().starts_with(cache_.folder().string() + "/") ||
             path.string().starts_with(recipe_.values.at("{runner}"));
    });
    return std::nullopt;
  }

  Draft draft;

 private:
  [[nodiscard]] os::Completed attempt_with(const Words& command, const Words& more = {}) const {
    auto attempt =
        language_.toolchain.resident.empty()
            ? recipe_.run(command, draft.folder(), more)
            : workbench_of(language_).compiler.compile(request_for(recipe_, runner_, draft));
    if (!attempt.succeeded &&
        (attempt.killed ||
         contains_any(attempt.text, {"No space left on device", "Disk quota exceeded",
                                     "File too large", "signal terminated program"}))) {
      blame_tool(recipe_, attempt);
    }
    return attempt;
  }

  [[nodiscard]] os::Completed link() const {
    const auto& toolchain = language_.toolchain;
    if (toolchain.link.empty()) return {.succeeded = true};
    const auto hidden = attempt_with(toolchain.hide_names);
    return hidden.succeeded ? attempt_with(toolchain.link, recipe_.mode().link_flags) : hidden;
  }

  [[nodiscard]] std::optional<std::string> error_in_source(const os::Completed& attempt) const {
    const auto& said = attempt.text;
    if (contains(said, "linker command failed")) return std::nullopt;
    if (!contains(said, wrapper_file_name)) {
      if (contains_any(said, {recipe_.file.string(), language_.toolchain.source_name,
                              "memory exhausted", "out of memory"}))
        return said;
      return std::nullopt;
    }
    write_source(recipe_, draft, "\n");
    const auto alone = attempt_with(language_.toolchain.check);
    if (!alone.succeeded) return alone.text;
    return recipe_.is_rules ? "judge:rules-types" : recipe_.values.at("{wanted}");
  }

  /// Empty unless the linker blames one of the file's symbols.
  [[nodiscard]] std::string link_error(std::string_view said) const {
    std::string error;
    for (const auto line : split(said, '\n')) {
      const auto cause = std::min({line.find("undefined reference"), line.find("undefined symbol"),
                                   line.find("multiple definition"), line.find("relocation")});
      if (cause < line.size())
        error += fmt::format("{}: error: {}\n", recipe_.file.string(), line.substr(cause));
    }
    return error;
  }

  const Recipe& recipe_;
  const Language& language_;
  const CacheEntry& runner_;
  const Cache& cache_;
};

std::string key_of(const Recipe& recipe, const CacheEntry& runner) {
  const auto& language = *recipe.language;
  return recipe.key({runner.id, recipe.file, recipe.text, recipe.wrapping.before,
                     recipe.wrapping.after, join(language.toolchain.resident, "\n"),
                     join(recipe.expand(language.toolchain.compile), "\n"),
                     join(language.toolchain.link, "\n"), join(recipe.mode().link_flags, "\n"),
                     join(language.runtime.run, "\n")});
}

Compiled ready_to_run(Recipe recipe, const CacheEntry& runner, CacheEntry built) {
  const auto& language = *recipe.language;
  recipe.values["{runner}"] = runner.folder;
  recipe.values["{build}"] = built.folder;
  auto warnings =
      recipe.warning + for_user(recipe, os::try_read(built.folder / warnings_name).value_or(""));
  Program program{.language = &language,
                  .file = recipe.file,
                  .debug = recipe.debug,
                  .command = recipe.expand(language.runtime.run),
                  .environment = language.runtime.environment,
                  .runner = runner,
                  .build = std::move(built)};
  if (recipe.mode().keeps_line_numbers)
    program.symbolize = recipe.expand(language.runtime.symbolize);
  return {std::move(program), std::move(warnings)};
}

/// `note` joins the warnings, but not the key.
Compiled compile(Recipe recipe, const CacheEntry& runner, const Cache& cache,
                 const std::string& note = "") {
  const auto key = key_of(recipe, runner);
  recipe.values["{runner}"] = runner.folder;
  Compilation compilation(recipe, runner, cache);
  if (const auto error = compilation.run(note)) {
    return {.messages = for_user(recipe, errors_first(*error)),
            .lacks_solution = contains(*error, recipe.values.at("{wanted}"))};
  }
  auto& draft = compilation.draft;
  return ready_to_run(recipe, runner,
                      recipe.worth_keeping ? cache.keep(key, draft) : Cache::unkept(key, draft));
}

std::string first_error_as_note(const Compiled& compiled) {
  for (const auto line : split(compiled.messages.english(), '\n')) {
    if (contains(line, "error: "))
      return replace_all(std::string(line), "error: ", "note: ") + '\n';
  }
  return "";
}

}  // namespace

Compiled build(const Recipe& recipe, const Cache& cache) {
  const auto runner = runner_for(recipe, cache);
  if (auto cached = cache.find(key_of(recipe, runner)))
    return ready_to_run(recipe, runner, std::move(*cached));
  const auto older = recipe.with_older_setting();
  if (auto cached = older ? cache.find(key_of(*older, runner)) : std::nullopt)
    return ready_to_run(*older, runner, std::move(*cached));
  auto usual = compile(recipe, runner, cache);
  if (usual.program || !older) return usual;
  auto second = compile(*older, runner, cache, first_error_as_note(usual));
  return second.program ? second : usual;
}

void warm_up_compiler(Recipe recipe, const Cache& cache) {
  if (recipe.language->toolchain.resident.empty()) return;
  const auto runner = runner_for(recipe, cache);
  recipe.values["{runner}"] = runner.folder;
  const auto draft = cache.new_draft();
  write_source(recipe, draft, recipe.wrapping.after);
  workbench_of(*recipe.language).compiler.warm_up(request_for(recipe, runner, draft));
}

}  // namespace judge
