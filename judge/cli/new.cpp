// `new` and `copy`, which each make a problem's folder.
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "import/examples.hpp"
#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/problem_file.hpp"
#include "store/problem_folder.hpp"
#include "syntax/signature.hpp"
#include "text/error.hpp"

namespace judge::cli {
namespace {

namespace fs = std::filesystem;

Signature given_signature(const Options& options) {
  try {
    return parse_signature(options.signature);
  } catch (const Error& error) {
    fail("--signature: {}", error.what());
  }
}

std::vector<Case> given_examples(const Options& options, const Signature& signature) {
  if (options.examples.empty()) return {};
  const bool piped = options.examples == "-";
  if (piped && isatty(STDIN_FILENO) != 0)
    print_error("paste the table, then press Enter and Ctrl-D");
  return parse_examples(
      os::read_file(piped ? os::standard_input : options.examples.c_str(), most_examples_mb),
      piped ? "standard input" : options.examples, signature);
}

void announce(const std::string& sentence, const Path& folder) {
  print(screen().paragraph(sentence) +
        fmt::format("    {}\n", command_line({.problem = folder}, {"run", "--watch"})));
}

}  // namespace

Exit new_command(const Options& options) {
  const Path folder = options.target;
  const auto signature = given_signature(options);
  const auto examples = given_examples(options, signature);
  const Path starter = "solution/solution.cpp";
  const auto title = fs::weakly_canonical(fs::absolute(folder) / "cases").parent_path().filename();
  FolderContents files{{"cases/problem.json", new_problem_text(title, signature)},
                       {"cases/examples.json", with_cases("", examples, signature)},
                       {starter, language_of(starter).starter(signature)}};
  if (!options.reference.empty()) {
    files["cases/reference" + language_of(options.reference).extensions.front()] =
        os::read_file(options.reference, most_source_mb);
  }
  make_problem_folder(folder, files);
  announce(
      fmt::format("Made {} with {}. Edit {}, and have it judged on every save:", folder.string(),
                  counted(examples.size(), "example"), (folder / starter).string()),
      folder);
  return Exit::accepted;
}

Exit copy_command(const Options& options) {
  const auto source = bundled_problem();
  FolderContents files;
  for (const auto* part : {"cases", "solution"}) {
    for (const auto& entry : fs::recursive_directory_iterator(source / part)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(source)] = os::read_file(entry.path(), 64);
    }
  }
  make_problem_folder(options.target, files);
  announce(fmt::format("Copied the archery problem to {}. Work in that folder, or name it:",
                       options.target),
           options.target);
  return Exit::accepted;
}

}  // namespace judge::cli
