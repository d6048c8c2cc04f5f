#include "engine/new_problem.hpp"

#include "builds/recipe.hpp"
#include "import/examples.hpp"
#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "store/problem_folder.hpp"
#include "syntax/signature.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

Signature given_signature(const NewRequest& request) {
  try {
    return parse_signature(request.signature);
  } catch (const Error& error) {
    fail("--signature: {}", error.what());
  }
}

std::vector<Case> given_examples(const NewRequest& request, const Signature& signature) {
  if (request.examples.empty()) return {};
  const bool piped = request.examples == "-";
  return parse_examples(
      os::read_file(piped ? os::standard_input : request.examples.c_str(), most_examples_mb),
      piped ? "standard input" : request.examples, signature);
}

}  // namespace

NewProblem make_problem(const NewRequest& request) {
  const Path folder = request.folder;
  const auto signature = given_signature(request);
  const auto examples = given_examples(request, signature);
  const Path starter = Path("solution") / main_language().file_named("solution");
  const auto title = std::filesystem::weakly_canonical(std::filesystem::absolute(folder) / "cases")
                         .parent_path()
                         .filename();
  FolderContents files{{"cases/problem.json", new_problem_text(title, signature)},
                       {"cases/examples.json", with_cases("", examples, signature)},
                       {starter, language_of(starter).starter(signature)}};
  if (!request.reference.empty()) {
    files["cases/reference" + language_of(request.reference).extensions.front()] =
        os::read_file(request.reference, most_source_mb);
  }
  make_problem_folder(folder, files);
  return {folder / starter, examples.size()};
}

}  // namespace judge
