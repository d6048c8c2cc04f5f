#include "engine/core/selection.hpp"

#include <algorithm>
#include <set>

#include "builds/recipe.hpp"
#include "engine/command_line.hpp"
#include "os/files.hpp"
#include "store/case_file.hpp"
#include "store/json.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::vector<Path> solutions_below(const Path& folder, const Words& other_extensions) {
  std::vector<Path> files;
  for (std::filesystem::recursive_directory_iterator it(folder), end; it != end; ++it) {
    const auto& path = it->path();
    if (path.filename().string().starts_with('.') ||
        std::filesystem::exists(path / "problem.json")) {
      it.disable_recursion_pending();
    } else if (it->is_regular_file() &&
               (find_language(path) != nullptr ||
                std::ranges::count(other_extensions, path.extension().string()) > 0)) {
      files.push_back(path);
    }
  }
  if (files.empty())
    fail("{folder} holds no solution; name files, or a folder that has some",
         os::shown(folder).string());
  std::ranges::sort(files, {},
                    [](const Path& file) { return std::pair(file.parent_path(), file); });
  return files;
}

void add_local_headers(const Path& file, const Language& language, std::vector<Path>& headers) {
  constexpr std::size_t most = 200;
  std::error_code unreadable;
  if (language.source.local_headers == nullptr ||
      !std::filesystem::is_regular_file(file, unreadable))
    return;
  for (const auto& name : language.source.local_headers(os::try_read(file).value_or(""))) {
    const auto header = (file.parent_path() / name).lexically_normal();
    if (headers.size() == most || std::ranges::count(headers, header) > 0) continue;
    headers.push_back(header);
    add_local_headers(header, language, headers);
  }
}

bool is_bare_string(std::string_view text, Type type) {
  return type == Type{Scalar::string} && !text.starts_with('"');
}

Value read_value_file(const std::string& path, Type type) {
  const bool piped = path == "-";
  if (!piped && type == Type{Scalar::string} && !std::filesystem::exists(path))
    fail("{path} does not exist; for a string that begins with @, write '\"@{path}\"'", path);
  const auto name = piped ? say("standard input") : Message(path);
  const auto whole = os::read_file(piped ? os::standard_input : path, most_value_mb);
  auto text = without_bom(whole);
  if (!is_bare_string(text, type)) return parse_json(whole, name.shown()).root;
  require_utf8(text, name);
  if (text.ends_with('\n')) text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
  return {std::string(text)};
}

/// solution.EXT, or else the folder's only solution. An untouched starter comes last.
Path usual_solution(const Problem& problem) {
  const auto folder = solution_folder(problem);
  std::vector<Path> usual;
  for (const auto& language : languages()) {
    if (const auto file = folder / language.file_named("solution"); std::filesystem::exists(file))
      usual.push_back(file);
  }
  const auto is_written = [&](const Path& file) { return !is_starter(problem, file); };
  if (const auto written = std::ranges::find_if(usual, is_written); written != usual.end())
    return *written;
  if (!usual.empty()) return usual.front();
  Words others;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (find_language(entry.path()) != nullptr) others.push_back(entry.path());
  }
  if (others.size() > 1) {
    fail("{folder} has several solutions; name one, or use `{command}`", os::shown(folder).string(),
         command_line({"compare"}, problem.named_as));
  }
  return others.empty() ? folder / main_language().file_named("solution") : Path(others.front());
}

}  // namespace

Path solution_folder(const Problem& problem) {
  if (!problem.page_folder.empty()) return problem.page_folder;
  if (problem.root == problem.cases) {
    fail(
        "a library problem has no solution of its own; name your file, or make one with "
        "`{command}`",
        command_line({"start", "mine.py"}, problem.number));
  }
  return problem.root / "solution";
}

bool is_starter(const Problem& problem, const Path& file) {
  // A checkout may have changed its line ends.
  const auto text = replace_all(without_bom(os::try_read(file).value_or("")), "\r", "");
  const auto starter = language_of(file).source.starter(problem.signature);
  return text == starter.english() || text == starter.korean();
}

Path solution_file(const Problem& problem, const Path& chosen) {
  auto file = chosen.empty() ? os::shown(usual_solution(problem)) : chosen;
  if (std::filesystem::is_directory(file))
    fail("{path} is a folder; name one file, or use `{command}`", file.string(),
         command_line({"compare", as_argument(file)}, problem.named_as));
  if (!std::filesystem::exists(file)) {
    fail("{file} does not exist; check the name, or make it with `{command}`", file.string(),
         command_line({"start", as_argument(file)}, problem.named_as));
  }
  return file;
}

std::vector<Path> files_at(const Path& path, const Words& other_extensions) {
  if (!std::filesystem::exists(path)) fail("{path} does not exist; check the name", path.string());
  return std::filesystem::is_directory(path) ? solutions_below(path, other_extensions)
                                             : std::vector{path};
}

std::vector<Path> solution_files(const Problem& problem, const Words& paths) {
  std::vector<Path> files;
  std::set<Path> seen;
  for (const auto& path : paths.empty() ? Words{solution_folder(problem)} : paths) {
    for (const auto& file : files_at(path)) {
      if (seen.insert(std::filesystem::canonical(file)).second) files.push_back(file);
    }
  }
  return files;
}

std::vector<Path> local_headers_of(const Path& file) {
  std::vector<Path> headers;
  add_local_headers(file, language_of(file), headers);
  return headers;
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
  fail("{file}:{line}: follow judge-expect: with AC, WA, TLE, MLE, RE, OLE or CE",
       os::shown(file).string(), line_at(text, at));
}

std::optional<std::string> problem_number_in(const Path& file) {
  constexpr std::string_view marker = "judge-problem:";
  if (std::error_code missing; !std::filesystem::is_regular_file(file, missing))
    return std::nullopt;
  const auto text = os::read_file(file, most_source_mb);
  const auto at = text.find(marker);
  if (at == std::string::npos) return std::nullopt;
  const auto rest = trim(std::string_view(text).substr(at + marker.size()));
  const auto number = rest.substr(0, rest.find_first_not_of("0123456789"));
  if (number.empty())
    fail("{file}:{line}: follow judge-problem: with a problem's number", os::shown(file).string(),
         line_at(text, at));
  return std::string(number);
}

Path file_for_new_cases(const Problem& problem, const Path& chosen) {
  if (!chosen.empty()) return chosen;
  if (!problem.page_folder.empty()) {
    fail("the judge writes nothing beside a page; make a folder that takes cases with `{command}`",
         command_line({"new", "DIR", "--from", as_argument(problem.page_folder)}));
  }
  if (problem.is_read_only) {
    fail(
        "this problem comes with the judge, and is read-only; make your own copy with `{command}`, "
        "and work in that folder",
        command_line({"copy", problem.number.empty() ? "archery" : "mine"}, problem.number));
  }
  return os::shown(problem.cases / "custom.json");
}

Messages notes_on_case_file(const Problem& problem, const Path& file) {
  std::error_code missing;
  if (std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(), problem.cases,
                                  missing))
    return {};
  return {say("Only the files directly in {folder} are judged by default. For this one:",
              os::shown(problem.cases).string()) +
          "\n    " + command_line({"run", "--cases", as_argument(file)}, problem.named_as)};
}

std::vector<Case> load_stored_cases(const Problem& problem, const Path& path) {
  if (!path.empty() && !std::filesystem::exists(path))
    fail("{path} does not exist; give --cases a case file or a folder of them", path.string());
  if (path.empty() && !problem.page_cases.empty())
    return parse_cases(problem.page_cases, problem.page_folder / "README.md", problem.signature);
  return load_cases(case_files_at(path.empty() ? problem.cases : path), problem.signature);
}

std::vector<Case> load_some_cases(const Problem& problem, const Path& path) {
  auto cases = load_stored_cases(problem, path);
  if (cases.empty()) {
    fail("{path} has no cases; add one with `judge case add`",
         (path.empty() ? os::shown(problem.cases) : path).string());
  }
  return cases;
}

std::vector<Case> select_cases(const Problem& problem, const CaseChoice& choice,
                               std::vector<Case> cases) {
  const auto has = [](const Words& words, const std::string& word) {
    return std::ranges::count(words, word) > 0;
  };
  const auto remedy = command_line({"case", "list"}, problem.named_as);
  for (const auto& name : choice.names) {
    if (std::ranges::count(cases, name, &Case::name) == 0)
      fail("no case is named {name}; `{command}` shows the names", quote(name), remedy);
  }
  for (const auto& tag : choice.tags) {
    if (std::ranges::none_of(cases, [&](const Case& stored) { return has(stored.tags, tag); })) {
      fail("no case has the tag {tag}; `{command}` shows the tags", quote(tag), remedy);
    }
  }
  std::erase_if(cases, [&](const Case& stored) {
    const bool tagged =
        std::ranges::any_of(choice.tags, [&](const auto& tag) { return has(stored.tags, tag); });
    return (!choice.names.empty() && !has(choice.names, stored.name)) ||
           (!choice.tags.empty() && !tagged);
  });
  if (cases.empty()) fail("no case matches both --case and --tag; leave one out");
  // Last, as on the site.
  std::vector<Case> ordered;
  for (const bool efficiency : {false, true}) {
    for (const auto& stored : cases) {
      if (stored.has_tag(Case::efficiency_tag) == efficiency) ordered.push_back(stored);
    }
  }
  return ordered;
}

Value read_value(const std::string& text, Type type, const std::string& name) {
  if (text.starts_with('@')) return read_value_file(text.substr(1), type);
  require_utf8(text, name);
  if (is_bare_string(text, type)) return {text};
  try {
    return parse_json(text, name).root;
  } catch (const Error& error) {
    const auto unnumbered = [&](const std::string& cause) {
      return replace_all(cause, name + ":1:", name + ":");
    };
    const auto& cause = error.message();
    fail("{cause}. Write {name} as JSON in single quotes, as in '[1,2]' or '[\"a\"]'",
         Message(unnumbered(cause.english()), unnumbered(cause.korean())), name);
  }
}

List read_input(const Words& values, const Signature& signature) {
  if (values.size() != signature.parameters.size()) {
    throw Error(say_n(
        values.size(),
        "found {count} value for `{signature}`; give one for each parameter, with lists in quotes",
        "found {count} values for `{signature}`; give one for each parameter, with lists in quotes",
        spell(signature)));
  }
  if (std::ranges::count(values, "@-") > 1)
    fail("only one value can come from standard input; put the others in files");
  List input;
  for (const auto& [name, type] : signature.parameters) {
    input.push_back(read_value(values[input.size()], type, name));
    if (const auto cause = conform(input.back(), type, name))
      fail("that is not a valid input: {cause}", *cause);
  }
  return input;
}

}  // namespace judge
