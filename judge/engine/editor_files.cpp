#include "engine/editor_files.hpp"

#include "languages/language.hpp"
#include "languages/runtime_files.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// Holds a copy of the headers for rules, which are otherwise only inside the judge.
constexpr std::string_view editor_headers = ".include";

/// A task starts in another folder, and perhaps with another PATH.
std::string program_for_tasks() {
  const auto called_as = os::environment("JUDGE_COMMAND");
  if (!called_as.empty())
    return std::filesystem::absolute(os::find_program(called_as).value_or(called_as))
        .lexically_normal();
  return os::own_program();
}

std::string vscode_task(const std::string& program, const std::string& command, const char* group) {
  // FILE:LINE:[COLUMN:] [SEVERITY:] MESSAGE, but not among what the solution printed.
  constexpr std::string_view place =
      R"(^\s*([^\s│][^:]*\.[A-Za-z]+):(\d+):(?:(\d+):)? +(?:(?:fatal )?(error|warning|note): )?(.+)$)";
  return fmt::format(R"(    {{
      "label": "judge {1}",
      "type": "process",
      "command": {0},
      "args": ["{1}", "${{file}}"],
      "options": {{"cwd": "${{fileDirname}}"}},
      "group": {{"kind": "{2}", "isDefault": true}},
      "presentation": {{"clear": true}},
      "problemMatcher": {{
        "owner": "judge",
        "source": "judge",
        "fileLocation": ["autoDetect", "${{fileDirname}}"],
        "severity": "error",
        "pattern": {{
          "regexp": {3},
          "file": 1, "line": 2, "column": 3, "severity": 4, "message": 5
        }}
      }}
    }})",
                     quote(program), command, group, quote(place));
}

/// Empty if the language is not compiled to a standard. The rules' is the newest that is used.
std::string standard_flag_of(const Language& language) {
  for (auto flag : language.toolchain.plain.flags) {
    for (const auto& setting : language.toolchain.settings)
      flag = replace_all(flag, "{" + setting.key + "}", setting.for_rules);
    if (flag.starts_with("-std=")) return flag;
  }
  return "";
}

std::string clangd_settings() {
  std::string text = "CompileFlags:\n  CompilationDatabase: None\n";
  const auto add = [&](const std::string& paths, const std::string& flags) {
    text += fmt::format("---\nIf:\n  PathMatch: '{}'\nCompileFlags:\n  Add: [{}]\n", paths, flags);
  };
  for (const auto& language : languages()) {
    if (const auto flag = standard_flag_of(language); !flag.empty())
      add(".*(\\" + join(language.extensions, "|\\") + ")", flag);
  }
  // Flags count from the folder of the file that is open.
  add(fmt::format(R"(cases/(rules\{}|[^/]*\.hpp))", main_language().extensions.front()),
      fmt::format("{}, -I../{}, -include, judge/rules.hpp", standard_flag_of(main_language()),
                  editor_headers));
  return text;
}

}  // namespace

std::string vscode_tasks(const std::string& program) {
  return fmt::format("{{\n  \"version\": \"2.0.0\",\n  \"tasks\": [\n{},\n{}\n  ]\n}}\n",
                     vscode_task(program, "run", "build"), vscode_task(program, "verify", "test"));
}

Messages write_editor_files(const Path& folder) {
  Messages notes;
  const auto create = [&](const Path& name, std::string_view text) {
    try {
      if (!os::create_file(folder / name, text) && os::try_read(folder / name) != text)
        notes.push_back(say("{file} exists, and was left as it is.", (folder / name).string()));
    } catch (const Error& error) {
      // The problem is made, and is whole without it.
      notes.push_back(say("For editors: {cause}.", message_of(error)));
    }
  };
  // These name this machine's judge, or belong to its version, so git is told to pass them over.
  if (!std::filesystem::exists(folder / ".vscode/tasks.json"))
    create(".vscode/.gitignore", "/.gitignore\n/tasks.json\n");
  create(".vscode/tasks.json", vscode_tasks(program_for_tasks()));
  // A .clangd would overrule these.
  for (const auto* flags : {"compile_flags.txt", "compile_commands.json"}) {
    if (std::filesystem::exists(folder / flags)) return notes;
  }
  create(".clangd", clangd_settings());
  create(Path(editor_headers) / ".gitignore", "*\n");
  for (const auto& [name, text] : runtime_files()) {
    if (name.starts_with("judge/")) create(Path(editor_headers) / name, text);
  }
  return notes;
}

}  // namespace judge
