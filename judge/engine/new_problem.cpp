#include "engine/new_problem.hpp"

#include "builds/recipe.hpp"
#include "engine/library.hpp"
#include "engine/starting.hpp"
#include "import/page/source.hpp"
#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "store/problem_folder.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::optional<Declared> given_declaration(const NewRequest& request) {
  if (request.signature.empty()) return std::nullopt;
  try {
    return parse_declaration(request.signature);
  } catch (const Error& error) {
    fail("--signature: {cause}", message_of(error));
  }
}

Imported import_given_table(const NewRequest& request, const std::optional<Declared>& declared) {
  if (!declared)
    fail("give --from with the problem's page, or --signature with the first line of its starter");
  if (request.examples.empty()) return import_table(std::nullopt, "", declared->declaration);
  const bool piped = request.examples == "-";
  return import_table(
      os::read_file(piped ? os::standard_input : request.examples.c_str(), most_examples_mb),
      piped ? say("standard input") : Message(request.examples), declared->declaration);
}

std::string name_of_folder(const Path& folder) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(folder) / "cases")
      .parent_path()
      .filename();
}

}  // namespace

NewProblem make_problem(const NewRequest& request) {
  const Path folder = request.folder;
  const bool has_page = !request.from.empty();
  if (has_page && !request.examples.empty())
    fail("--from brings its own examples; leave --examples out");
  auto declared = given_declaration(request);
  const auto source = has_page ? read_page_source(request.from, most_source_mb) : PageSource{};
  const bool is_binding = declared.has_value();
  if (!declared && !source.solutions.empty()) declared = source.solutions.front().declared;
  auto imported =
      has_page ? import_page(
                     source.text, source.name,
                     {declared ? std::optional(declared->declaration) : std::nullopt, is_binding})
               : import_given_table(request, declared);
  auto& problem = imported.problem;
  const auto known = has_page && !request.no_library
                         ? library_problem_of(source.text, problem, imported.examples)
                         : std::nullopt;
  if (problem.title.empty()) problem.title = name_of_folder(folder);

  FolderContents files{
      {"cases/problem.json", problem_text(problem)},
      {"cases/examples.json", with_cases("", imported.examples, problem.signature)}};
  if (known) {
    problem = *known;
    files = case_files_of(problem);
  }
  const auto* language = declared ? declared->language : imported.language;
  if (!request.reference.empty()) {
    if (problem.reference) files.erase("cases" / problem.reference->filename());
    const auto& written_in = language_of(request.reference);
    files["cases/" + written_in.file_named("reference")] =
        os::read_file(request.reference, most_source_mb);
    if (language == nullptr) language = &written_in;
  }
  if (language == nullptr) language = &main_language();
  NewProblem made{problem, imported.examples.size()};
  if (source.solutions.empty()) {
    const auto starter = Path("solution") / language->file_named("solution");
    files[starter] = language->source.starter(problem.signature).shown();
    made.starter = folder / starter;
  }
  for (const auto& solution : source.solutions) {
    files[Path("solution") / solution.file_name] = solution.text;
    made.solutions.push_back(folder / "solution" / solution.file_name);
  }
  make_problem_folder(folder, files);
  return made;
}

}  // namespace judge
