#include "engine/export.hpp"

#include <algorithm>

#include "builds/hash.hpp"
#include "builds/recipe.hpp"
#include "engine/core/building.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/rules.hpp"
#include "engine/core/selection.hpp"
#include "languages/exporting.hpp"
#include "model/difference.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Begins an export's last line, which ends in the hash of all before it. It is part of the
/// format, and so the same in every language.
constexpr std::string_view export_seal = " Made by judge export, which replaces it unless edited: ";

std::string sealed(const std::string& text, const Language& language) {
  const auto body = fmt::format("{}{}{}", text, language.source.syntax.line_comment, export_seal);
  return body + hash_of(body) + '\n';
}

/// Whether nothing is lost by writing there.
bool is_free_for_export(const Path& file) {
  std::error_code unreadable;
  if (!std::filesystem::exists(std::filesystem::symlink_status(file, unreadable))) return true;
  if (!std::filesystem::is_regular_file(file, unreadable)) return false;
  const auto text = os::try_read(file).value_or("unreadable");
  if (text.size() <= hash_length) return text.empty();
  return text.ends_with(hash_of(text.substr(0, text.size() - hash_length - 1)) + '\n');
}

void require_free_output(const Path& output, const Path& file) {
  std::error_code missing;
  if (std::filesystem::equivalent(output, file, missing) || !is_free_for_export(output)) {
    fail(
        "{file} exists and is no unedited export, so it was left as it is; choose another --output",
        output.string());
  }
  if (const auto* named = find_language(output); named != nullptr && named != &language_of(file)) {
    fail("{output} is a name for {named}, but {file} is {language}; end it in {extension}",
         output.string(), named->name, file.string(), language_of(file).name,
         file.extension().string());
  }
}

/// With plain line ends, since the harness that follows has those.
std::string text_to_export(const Path& file, const Language& language) {
  const auto text = replace_all(read_source(file), "\r\n", "\n");
  return (language.source.reads_any_bytes ? text : as_utf8(text)) +
         (text.ends_with('\n') ? "" : "\n");
}

/// With each double at one end of what passes for it.
Value bound_of(Value answer, double PassingRange::* end, double tolerance, bool is_page_example) {
  if (auto* list = std::get_if<List>(&answer.data)) {
    for (auto& item : *list) item = bound_of(std::move(item), end, tolerance, is_page_example);
  } else if (auto* real = std::get_if<double>(&answer.data)) {
    *real = passing_range(*real, tolerance, is_page_example).*end;
  }
  return answer;
}

std::string bounds_of(const Case& stored, const Problem& problem) {
  if (!stored.has_answer()) return "[]";
  if (problem.signature.result.scalar != Scalar::real) return '[' + stored.expected.text() + ']';
  const auto bound = [&](double PassingRange::* end) {
    return bound_of(stored.expected, end, problem.tolerance, stored.has_tag(Case::example_tag));
  };
  return to_text(List{bound(&PassingRange::low), bound(&PassingRange::high)});
}

std::string exported_line(const Case& stored, const Problem& problem, const Messages& caveats) {
  const auto shown = [](std::string_view text) {
    return clip(printable(text.substr(0, 1300)), 300);
  };
  const auto name = printable(stored.name);
  Words fields{name, stored.input.text(), bounds_of(stored, problem)};
  const auto labelled = [](const Message& label) {
    constexpr std::size_t columns = 10;
    const auto& text = label.shown();
    return "    " + text + std::string(columns - std::min(columns - 1, display_width(text)), ' ');
  };
  const auto heading =
      stored.has_answer() ? say("{name}: WRONG", name) : say("{name}: no answer is known", name);
  fields.push_back(heading.shown());
  if (stored.has_answer()) {
    for (const auto& caveat : caveats) fields.push_back("    " + caveat.shown());
    fields.push_back(labelled(say("input")) + shown(stored.input.text()));
    fields.push_back(labelled(say("expected")) + shown(stored.expected.text()));
  }
  fields.push_back(labelled(say("yours")));
  return join(fields, "\t");
}

Messages caveats_for(const BuiltProblem& built, const std::vector<Case>& cases) {
  const auto answered = std::ranges::find_if(cases, &Case::has_answer);
  if (answered == cases.end() || !Rules(built).has_own_check(*answered)) return {};
  return {say("Only the stored answer passes here. If others may be right, ask `judge run`.")};
}

}  // namespace

Exported export_solution(const Problem& problem, const ExportRequest& request) {
  const auto file = solution_file(problem, request.file);
  const auto& language = language_of(file);
  const auto text = text_to_export(file, language);
  if (contains(text, export_seal))
    fail("{file} is an export already; export the solution that it was made from", file.string());
  if (!request.output.empty()) require_free_output(request.output, file);

  auto stored = load_some_cases(problem, request.cases.path);
  const auto built = build_all(problem, request.settings).problem;
  prepare_cases(built, stored);
  const auto cases = select_cases(problem, request.cases, std::move(stored));

  const auto read_header = [&](const Path& header) -> std::optional<std::string> {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(header, missing)) return std::nullopt;
    return text_to_export(header, language);
  };
  ExportJob job{.language = &language,
                .file = file,
                .text = text,
                .signature = problem.signature,
                .any_order = problem.any_order,
                .tool = default_tool(language).value_or(""),
                .defines = request.settings.defines,
                .read_source = read_header};
  Exported made{.file = file, .output = request.output, .notes = caveats_for(built, cases)};
  for (const auto& chosen : cases) {
    job.cases.push_back(exported_line(chosen, problem, made.notes));
    made.cases.push_back(chosen.name);
  }
  if (const auto open = cases.size() - std::ranges::count_if(cases, &Case::has_answer); open > 0) {
    made.notes.push_back(say_n(open, "No answer is known for {count} case, so any passes there.",
                               "No answer is known for {count} cases, so any passes there."));
  }
  const auto program = export_program(job);
  made.text = sealed(program.text, language);
  if (request.output.empty()) return made;
  os::replace_file(request.output, made.text);
  made.command =
      replace_all(program.command, "{0}", shell_word((Path(".") / request.output).string()));
  return made;
}

Path free_export_name(const Path& file) {
  for (int number = 1;; ++number) {
    Path name =
        language_of(file).file_named(number == 1 ? "debug" : fmt::format("debug{}", number));
    if (is_free_for_export(name)) return name;
  }
}

}  // namespace judge
