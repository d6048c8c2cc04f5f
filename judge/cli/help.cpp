#include "cli/help.hpp"

namespace judge::cli {
namespace {

std::string help_section(const Message& title, const Help::Rows& rows,
                         const report::Screen& screen) {
  constexpr std::size_t left_width = 26;
  if (rows.empty()) return "";
  auto text = '\n' + screen.paragraph(title);
  for (const auto& [name, job] : rows)
    text += screen.paragraph(job, left_width).replace(2, name.size(), name);
  return text;
}

}  // namespace

std::string Help::text(const report::Screen& screen) const {
  return screen.paragraph(job) +
         screen.paragraph(subcommands.empty()
                              ? say("Usage: {command} [OPTIONS]{operands}", command, operands)
                              : say("Usage: {command} [OPTIONS] [SUBCOMMAND]", command)) +
         help_section(say("Positionals:"), positionals, screen) +
         help_section(say("Options:"), options, screen) +
         help_section(say("Subcommands:"), subcommands, screen) + '\n' +
         screen.paragraph(say("Example:")) + "  judge " + example + '\n';
}

}  // namespace judge::cli
