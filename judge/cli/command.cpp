#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include "text/error.hpp"
#include "text/text.hpp"

namespace judge::cli {
namespace {

/// CLI::Range would let NaN through, and spells its limits with six decimals.
CLI::Validator between(double least, double most) {
  return {[=](const std::string& text) {
            const double number = std::strtod(text.c_str(), nullptr);
            return number >= least && number <= most
                       ? ""
                       : fmt::format("give a number from {} to {}", least, most);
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
  if (flag != flags_end) fail("this command has no flag {}; see its --help", *flag);
  if (flags_end != values.end()) values.erase(flags_end);
  return values;
}

std::string footer_with(const std::string& example) { return "Example:\n  judge " + example; }

/// Newer versions of CLI11 wrap help past 80 columns, and the example as if it were prose.
void lay_out(auto& help) {
  constexpr std::size_t left_width = 26;
  help.column_width(left_width);
  if constexpr (requires { help.right_column_width(0); }) help.right_column_width(80 - left_width);
  if constexpr (requires { help.enable_footer_formatting(); }) help.enable_footer_formatting(false);
}

}  // namespace

struct Command::Parts {
  std::shared_ptr<CLI::App> program;
  CLI::App* app = nullptr;
  CLI::Option* last = nullptr;
  std::function<Exit()> action;
  Words* values = nullptr;
  std::vector<std::shared_ptr<Parts>> below;
};

Command::Command(const char* description, const std::string& version, const std::string& example)
    : parts_(std::make_shared<Parts>()) {
  parts_->program = std::make_shared<CLI::App>(description, "judge");
  auto& app = *(parts_->app = parts_->program.get());
  app.set_version_flag("--version", "judge " + version);
  app.require_subcommand(0, 1);
  lay_out(*app.get_formatter());
  app.footer(footer_with(example));
}

Command Command::add(const char* name, const char* job, const std::string& example,
                     std::function<Exit()> action) {
  auto* app = parts_->app->add_subcommand(name, job)->footer(footer_with(example));
  if (!action) app->require_subcommand(1);
  return Command(parts_->below.emplace_back(
      std::make_shared<Parts>(Parts{.app = app, .action = std::move(action)})));
}

Command& Command::flag(const char* name, bool& target, const std::string& help) {
  parts_->app->add_flag(name, target, help);
  return *this;
}

template <class Target>
Command& Command::option(const char* name, const char* value, Target& target,
                         const std::string& help) {
  parts_->last = parts_->app->add_option(name, target, help)->type_name(value);
  parts_->last->transform(show_brackets);
  if (name[0] == '-') parts_->last->allow_extra_args(false)->option_text(value);
  return *this;
}

template <class Number>
Command& Command::number(const char* name, const char* value, Number& target, double least,
                         double most, const std::string& help) {
  option(name, value, target, help).parts_->last->check(between(least, most));
  return *this;
}

template Command& Command::option(const char*, const char*, std::string&, const std::string&);
template Command& Command::option(const char*, const char*, std::optional<std::string>&,
                                  const std::string&);
template Command& Command::option(const char*, const char*, Words&, const std::string&);
template Command& Command::number(const char*, const char*, int&, double, double,
                                  const std::string&);
template Command& Command::number(const char*, const char*, double&, double, double,
                                  const std::string&);
template Command& Command::number(const char*, const char*, std::size_t&, double, double,
                                  const std::string&);
template Command& Command::number(const char*, const char*, std::int64_t&, double, double,
                                  const std::string&);
template Command& Command::number(const char*, const char*, std::optional<int>&, double, double,
                                  const std::string&);
template Command& Command::number(const char*, const char*, std::optional<double>&, double, double,
                                  const std::string&);

Command& Command::required() {
  parts_->last->required();
  return *this;
}

Command& Command::values(Words& target) {
  // Left as extras, since a VALUE may begin with a dash.
  parts_->app->allow_extras();
  parts_->values = &target;
  return *this;
}

Exit Command::run(int count, const char* const* arguments) {
  auto& app = *parts_->app;
  std::string wrong_call;
  Words reversed;
  for (int at = count - 1; at > 0; --at) reversed.push_back(hide_brackets(arguments[at]));
  try {
    app.parse(reversed);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::accepted;
  } catch (const CLI::ParseError& error) {
    wrong_call = show_brackets(error.what());
  }
  std::string name = "judge";
  const auto* chosen = parts_.get();
  for (const auto* level = &app; !level->get_subcommands().empty();
       name += " " + level->get_name()) {
    level = level->get_subcommands().front();
    chosen = std::ranges::find(chosen->below, level, &Parts::app)->get();
  }
  if (!wrong_call.empty()) fail("{}; see `{} --help`", wrong_call, name);
  if (!chosen->action) fail("name a command\n{}", app.help());
  if (chosen->values != nullptr) *chosen->values = without_flags(chosen->app->remaining());
  return chosen->action();
}

Exit exit_of(Verdict verdict) {
  if (is_failure(verdict)) return Exit::failed;
  return verdict == Verdict::ac ? Exit::accepted : Exit::incomplete;
}

}  // namespace judge::cli
