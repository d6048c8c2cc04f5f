#include "builds/tool.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>
#include <span>

#include "builds/hash.hpp"
#include "model/codes.hpp"
#include "os/clock.hpp"
#include "os/command.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

/// What `search` gave for `key` a moment ago, or else gives now. A command asks for each of its
/// files, and --watch must still notice a new tool.
template <class Search>
auto recent(const std::string& key, const Search& search) {
  constexpr double kept_seconds = 2;
  static std::mutex mutex;
  static std::map<std::string, std::pair<decltype(search()), os::Stopwatch>> found;
  const std::scoped_lock lock(mutex);
  const auto known = found.find(key);
  if (known != found.end() && known->second.second.seconds() < kept_seconds)
    return known->second.first;
  auto result = search();
  found[key] = {result, {}};
  return result;
}

/// The name of the file behind any links, such as clang-19 for clang++.
std::string real_name(const Path& program) {
  return std::filesystem::weakly_canonical(program).filename();
}

/// Systems install several side by side, as NAME-VERSION, and NAME is often not the newest.
std::optional<Path> find_newest(const std::string& name) {
  constexpr int first_tried = 40;
  constexpr int last_tried = 15;
  auto plain = os::find_program(name);
  const auto plain_name = plain ? real_name(*plain) : "";
  for (int version = first_tried; version >= last_tried; --version) {
    const auto suffix = fmt::format("-{}", version);
    if (plain_name.ends_with(suffix)) break;
    if (auto tool = os::find_program(name + suffix)) return tool;
  }
  return plain;
}

bool is_like(const Path& tool, const std::string& site_tool) {
  return !site_tool.empty() &&
         (contains(tool.filename().string(), site_tool) || contains(real_name(tool), site_tool));
}

Path tool_on_path(const Language& language, const std::string& compiler) {
  if (!compiler.empty() && language.toolchain.takes_compiler_options) {
    if (const auto tool = os::find_program(compiler)) return *tool;
    fail("cannot find the compiler `{name}`; install it, or leave out --compiler", compiler);
  }
  if (const auto tool = default_tool(language)) return *tool;
  throw MissingToolchain(
      say("{language} needs `{tool}`, which is not on the PATH; install the package {package}",
          language.name, language.toolchain.tools.front(), language.toolchain.package));
}

bool is_script(const Path& program) {
  std::array<char, 2> start{};
  std::ifstream(program).read(start.data(), start.size());
  return start == std::array{'#', '!'};
}

/// Returns the real program behind the script, and adds the other paths that it uses to `values`.
Path locate(const Path& script, const Toolchain& toolchain,
            std::map<std::string, std::string>& values) {
  auto command = toolchain.locate;
  std::ranges::replace(command, std::string("{tool}"), script.string());
  const auto located = recent(join(command, "\n"), [&] {
    return os::run_command({command, std::filesystem::current_path(), toolchain.most_memory_mb});
  });
  const auto lines = split(trim(located.text), '\n');
  if (!located.succeeded || lines.empty()) {
    throw MissingToolchain(say(
        "{tool} does not start; install the package {package}. It said: {output}", script.string(),
        toolchain.package, message_for(trim(located.text)).value_or(located.text)));
  }
  for (const auto line : std::span(lines).subspan(1)) {
    const auto sign = std::min(line.find('='), line.size() - 1);
    values[fmt::format("{{{}}}", line.substr(0, sign))] = line.substr(sign + 1);
  }
  return lines.front();
}

}  // namespace

std::optional<Path> default_tool(const Language& language) {
  const auto& site_tool = language.toolchain.site_tool;
  for (const auto& name : language.toolchain.tools) {
    const bool has_versions = !site_tool.empty() && name.starts_with(site_tool);
    const auto search = [&] { return has_versions ? find_newest(name) : os::find_program(name); };
    if (auto tool = recent(name + ':' + os::environment("PATH"), search)) return tool;
  }
  return std::nullopt;
}

Tool find_tool(const Language& language, const std::string& compiler) {
  const auto& toolchain = language.toolchain;
  auto program = tool_on_path(language, compiler);
  Tool tool{.is_sites = is_like(program, toolchain.site_tool)};
  if (!toolchain.locate.empty() && is_script(program))
    program = locate(program, toolchain, tool.values);
  tool.values["{tool}"] = program;
  Words identity;
  for (const auto& [name, path] : tool.values) identity.push_back(path + os::stamp_of(path));
  for (const auto& name : toolchain.variables) identity.push_back(os::environment(name.c_str()));
  tool.identity = hash_of_parts(identity);
  tool.values["{tools}"] = std::filesystem::weakly_canonical(program).parent_path();
  return tool;
}

}  // namespace judge
