#include "builds/recipe.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>

#include "builds/hash.hpp"
#include "model/codes.hpp"
#include "os/files.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

std::string flag_for(const std::string& define) {
  const auto name = define.substr(0, define.find('='));
  const auto is_in_name = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  if (name.empty() || !std::ranges::all_of(name, is_in_name) || (name[0] >= '0' && name[0] <= '9'))
    fail("--define takes NAME or NAME=VALUE, but `{name}` is no name for a macro", name);
  return "-D" + define;
}

/// In one pass, since a value may itself look like a placeholder.
std::string fill(std::string_view word, const std::map<std::string, std::string>& values) {
  std::string filled;
  for (auto open = word.find('{'); word.find('}', open) < word.size(); open = word.find('{')) {
    const auto end = word.find('}', open) + 1;
    const std::string placeholder(word.substr(open, end - open));
    const auto value = values.find(placeholder);
    filled.append(word.substr(0, open)).append(value != values.end() ? value->second : placeholder);
    word.remove_prefix(end);
  }
  return filled.append(word);
}

}  // namespace

std::optional<std::size_t> first_stray_byte(std::string_view text, const Language& language) {
  if (!first_non_utf8(text)) return std::nullopt;
  const Tokens tokens(text, language.source.syntax);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (const auto stray = first_non_utf8(tokens[i])) return tokens.offset(i) + *stray;
  }
  return std::nullopt;
}

std::string read_source(const Path& path) {
  std::string text(without_bom(os::read_file(path, most_source_mb)));
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    fail("{file}:1: it is saved as UTF-16; save it as UTF-8", path.string());
  }
  return text;
}

Recipe::Recipe(const Problem& problem, const Path& path, const BuildOptions& options)
    : language(&language_of(path)),
      file(std::filesystem::absolute(path)),
      debug(options.debug),
      is_rules(options.is_rules),
      text(read_source(path)),
      declaration_(language->source.declare(problem.signature)) {
  if (options.debug && !language->toolchain.debug) {
    fail("{file}: {language} checks such errors itself, so it has no --debug; leave that out",
         path.string(), language->name);
  }
  const auto tool = find_tool(*language, options.compiler);
  tool_identity_ = tool.identity;
  look_over_text(tool.is_sites);
  const auto& signature = problem.signature;
  if (const auto wrap = is_rules ? language->source.wrap_rules : language->source.wrap)
    wrapping = wrap(signature, file);
  for (const auto& parameter : signature.parameters)
    types_.push_back(spell(parameter.type, language->source.spelling));

  values = tool.values;
  values.insert({{"{file}", file},
                 {"{folder}", file.parent_path()},
                 {"{wanted}", file.string() + ":1: error: judge:no-solution"}});
  for (const auto& setting : language->toolchain.settings) {
    const auto stated = problem.build_settings.find(setting.key);
    const bool is_open = stated == problem.build_settings.end();
    const auto& for_solutions = is_open ? setting.usual : stated->second;
    values["{" + setting.key + "}"] = options.is_rules ? setting.for_rules : for_solutions;
    if (is_open && !options.is_rules && !setting.older.empty()) open_setting_ = &setting;
  }
  flags = expand(mode().flags);
  if (tool.is_sites)
    std::ranges::copy(language->toolchain.site_tool_flags, std::back_inserter(flags));
  if (language->toolchain.takes_compiler_options) {
    for (const auto& define : options.defines) flags.push_back(flag_for(define));
  }
}

const BuildMode& Recipe::mode() const {
  const auto& toolchain = language->toolchain;
  return debug && toolchain.debug ? *toolchain.debug : toolchain.plain;
}

void Recipe::look_over_text(bool is_site_tool) {
  const bool reads_any = language->source.reads_any_bytes;
  if (const auto stray = reads_any ? first_stray_byte(text, *language) : first_non_utf8(text)) {
    warn(*stray,
         say("not UTF-8, but perhaps CP949. That is harmless in a comment; for a string, save the "
             "file as UTF-8."));
    if (!reads_any) text = as_utf8(text);
  }
  if (language->source.cautions != nullptr && !is_rules && !is_site_tool) {
    for (const auto& caution : language->source.cautions(text)) warn(caution.offset, caution.text);
  }
}

void Recipe::warn(std::size_t offset, const Message& message) {
  const auto place = fmt::format("{}:{}", os::shown(file).string(), line_at(text, offset));
  warning += place + ": warning: " + message + "\n";
}

Message Recipe::worded(std::string_view said) const {
  constexpr std::string_view mark = ": error: ";
  std::vector<Message> lines;
  for (const auto line : split(said, '\n')) {
    const auto start = contains(line, mark) ? line.rfind(mark) + mark.size() : 0;
    const auto message = message_for(line.substr(start), {declaration_});
    lines.push_back(message ? Message(line.substr(0, start)) + *message : Message(line));
  }
  return joined(lines, "\n") + (said.ends_with('\n') ? "\n" : "");
}

std::optional<Recipe> Recipe::with_older_setting() const {
  if (open_setting_ == nullptr) return std::nullopt;
  auto older = *this;
  older.open_setting_ = nullptr;
  older.values["{" + open_setting_->key + "}"] = open_setting_->older;
  // A variant's own flags follow these.
  std::ranges::copy(older.expand(mode().flags), older.flags.begin());
  if (open_setting_->flags_for_older != nullptr)
    std::ranges::copy(open_setting_->flags_for_older(text), std::back_inserter(older.flags));
  older.warning +=
      os::shown(file).string() + ": warning: " + open_setting_->warning_on_older + "\n";
  return older;
}

Recipe Recipe::changed_to(const Variant& variant) const {
  auto changed = *this;
  if (!variant.text.empty()) changed.text = variant.text;
  changed.flags.insert(changed.flags.end(), variant.flags.begin(), variant.flags.end());
  return changed;
}

Words Recipe::expand(const Words& command) const {
  Words arguments;
  for (const auto& word : command) {
    if (word == "{flags}" || word == "{types}") {
      const auto& many = word == "{flags}" ? flags : types_;
      arguments.insert(arguments.end(), many.begin(), many.end());
    } else {
      arguments.push_back(fill(word, values));
    }
  }
  return arguments;
}

os::Completed Recipe::run(const Words& command, const Path& folder, const Words& more) const {
  auto arguments = expand(command);
  arguments.insert(arguments.end(), more.begin(), more.end());
  return os::run_command({arguments, folder, language->toolchain.most_memory_mb, on_wait});
}

std::string Recipe::key(Words parts) const {
  parts.push_back(tool_identity_);
  return hash_of_parts(parts);
}

std::vector<Path> take_dependencies(const Path& folder) {
  const auto listing = folder / "dependencies";
  const auto rule = replace_all(os::try_read(listing).value_or(""), "\\\n", " ");
  std::filesystem::remove(listing);
  std::vector<Path> files;
  std::string name;
  for (std::size_t i = 0; i < rule.size(); ++i) {
    const auto pair = std::string_view(rule).substr(i, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "\\:" || pair == "$$") {
      name += rule[++i];
    } else if (rule[i] != ' ' && rule[i] != '\n') {
      name += rule[i];
    } else {
      if (name.starts_with('/') && !name.starts_with("/dev/")) files.emplace_back(name);
      name.clear();
    }
  }
  return files;
}

}  // namespace judge
