#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include "cli/console.hpp"
#include "cli/help.hpp"
#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::cli {
namespace {

template <class Number>
constexpr bool is_whole = std::is_integral_v<Number>;
template <class Number>
constexpr bool is_whole<std::optional<Number>> = is_whole<Number>;

/// CLI::Range would let NaN through, and words its own errors.
CLI::Validator between(const char* flag, bool whole, double least, double most) {
  return {[=](const std::string& text) {
            char* end = nullptr;
            const double number = std::strtod(text.c_str(), &end);
            const bool is_number = !text.empty() && *end == '\0' &&
                                   (!whole || text.find_first_of(".eE") == std::string::npos);
            if (is_number && number >= least && number <= most) return std::string();
            if (whole)
              fail("{flag}: give a whole number from {least} to {most}", flag, least, most);
            fail("{flag}: give a number from {least} to {most}", flag, least, most);
          },
          ""};
}

/// CLI11 takes "[1,2]" for two values, and its newer versions take "[[11]]" for "[1]".
std::string hide_brackets(std::string_view text) { return replace_all(text, "[", "\1["); }
std::string show_brackets(std::string_view text) { return replace_all(text, "\1[", "["); }

Words without_flags(Words values) {
  std::ranges::transform(values, values.begin(), show_brackets);
  const auto flags_end = std::ranges::find(values, "--");
  const auto flag = std::find_if(values.begin(), flags_end,
                                 [](const auto& value) { return value.starts_with("--"); });
  if (flag != flags_end) fail("this command has no flag {flag}; see its --help", *flag);
  if (flags_end != values.end()) values.erase(flags_end);
  return values;
}

/// What is wrong with a call, from what the parser had read when it gave up.
Message cause_of(const CLI::ParseError& error, const CLI::App& program, const CLI::App& command,
                 const std::string& last_word) {
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
    return say("this was not expected: {words}", show_brackets(join(program.remaining(true), " ")));
  for (const auto* option : command.get_options()) {
    const auto name = option->get_name();
    if (option->get_items_expected_max() > 0 && name == last_word)
      return say("{flag} needs a value", name);
    if (option->get_items_expected_max() == 1 && option->count() > 1)
      return say("{flag} may be given only once", name);
    if (option->get_required() && option->count() == 0) return say("{name} is required", name);
  }
  return say("the call cannot be read: {cause}", show_brackets(error.what()));
}

}  // namespace

struct Command::Parts {
  std::shared_ptr<CLI::App> program;
  CLI::App* app = nullptr;
  Help help;
  CLI::Option* last = nullptr;
  std::function<Exit()> action;
  Words* values = nullptr;
  std::vector<std::shared_ptr<Parts>> below;
};

Command::Command(const Message& description, const std::string& version, const std::string& example)
    : parts_(std::make_shared<Parts>()) {
  parts_->program = std::make_shared<CLI::App>("", "judge");
  auto& app = *(parts_->app = parts_->program.get());
  app.set_version_flag("--version", "judge " + version);
  app.require_subcommand(0, 1);
  parts_->help = {.job = description,
                  .command = "judge",
                  .example = example,
                  .options = {{"-h,--help", say("Print this help message and exit")},
                              {"--version", say("Print the version and exit")}}};
}

Command Command::add(const char* name, const Message& job, const std::string& example,
                     std::function<Exit()> action) {
  auto& above = parts_->help;
  above.subcommands.emplace_back(name, job);
  return Command(parts_->below.emplace_back(
      std::make_shared<Parts>(Parts{.app = parts_->app->add_subcommand(name),
                                    .help = {.job = job,
                                             .command = above.command + ' ' + name,
                                             .example = example,
                                             .options = {above.options.front()}},
                                    .action = std::move(action)})));
}

Command& Command::flag(const char* name, bool& target, const Message& help) {
  parts_->app->add_flag(name, target);
  parts_->help.options.emplace_back(name, help);
  return *this;
}

template <class Target>
Command& Command::option(const char* name, const char* value, Target& target, const Message& help) {
  parts_->last = parts_->app->add_option(name, target)->transform(show_brackets);
  if (name[0] == '-') {
    parts_->last->allow_extra_args(false);
    parts_->help.options.emplace_back(fmt::format("{} {}", name, value), help);
  } else {
    const auto operand = fmt::format("{}{}", name, std::is_same_v<Target, Words> ? "..." : "");
    parts_->help.operands += fmt::format(" [{}]", operand);
    parts_->help.positionals.emplace_back(operand, help);
  }
  return *this;
}

template <class Number>
Command& Command::number(const char* name, const char* value, Number& target, double least,
                         double most, const Message& help) {
  option(name, value, target, help)
      .parts_->last->check(between(name, is_whole<Number>, least, most));
  return *this;
}

template Command& Command::option(const char*, const char*, std::string&, const Message&);
template Command& Command::option(const char*, const char*, std::optional<std::string>&,
                                  const Message&);
template Command& Command::option(const char*, const char*, Words&, const Message&);
template Command& Command::number(const char*, const char*, int&, double, double, const Message&);
template Command& Command::number(const char*, const char*, double&, double, double,
                                  const Message&);
template Command& Command::number(const char*, const char*, std::size_t&, double, double,
                                  const Message&);
template Command& Command::number(const char*, const char*, std::int64_t&, double, double,
                                  const Message&);
template Command& Command::number(const char*, const char*, std::optional<int>&, double, double,
                                  const Message&);
template Command& Command::number(const char*, const char*, std::optional<double>&, double, double,
                                  const Message&);

Command& Command::required() {
  parts_->last->required();
  auto& operands = parts_->help.operands;
  operands.erase(operands.rfind('['), 1).pop_back();
  return *this;
}

Command& Command::values(Words& target) {
  // Left as extras, since a VALUE may begin with a dash.
  parts_->app->allow_extras();
  parts_->help.operands += " VALUE...";
  parts_->values = &target;
  return *this;
}

Exit Command::run(int count, const char* const* arguments) {
  auto& app = *parts_->app;
  const auto named = [&] {
    const auto* parts = parts_.get();
    while (!parts->app->get_subcommands().empty())
      parts = std::ranges::find(parts->below, parts->app->get_subcommands().front(), &Parts::app)
                  ->get();
    return parts;
  };
  const report::Screen page{.korean = speaks_korean()};
  Words reversed;
  for (int at = count - 1; at > 0; --at) reversed.push_back(hide_brackets(arguments[at]));
  try {
    app.parse(reversed);
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return Exit::accepted;
  } catch (const CLI::Success&) {
    print(named()->help.text(page));
    return Exit::accepted;
  } catch (const CLI::ParseError& error) {
    fail("{cause}; see `{command} --help`",
         cause_of(error, app, *named()->app, arguments[count - 1]), named()->help.command);
  }
  const auto* chosen = named();
  if (!chosen->action)
    throw Error(say("name a command") + "\n" +
                Message(chosen->help.text({}), chosen->help.text(page)));
  if (chosen->values != nullptr) *chosen->values = without_flags(chosen->app->remaining());
  return chosen->action();
}

Exit exit_of(Verdict verdict) {
  if (is_failure(verdict)) return Exit::failed;
  return verdict == Verdict::ac ? Exit::accepted : Exit::incomplete;
}

}  // namespace judge::cli
