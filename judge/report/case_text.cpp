#include "report/case_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::report {
namespace {

constexpr std::size_t indent = 4;

std::string board_text(const Board& board, const Screen& screen) {
  if (board.rows.empty()) return "";
  std::vector<std::vector<Cell>> rows;
  for (const auto& texts : board.rows) {
    auto& row = rows.emplace_back();
    for (const auto& text : texts) {
      const auto tone = rows.size() == 1 || text == "." ? Tone::faint : Tone::plain;
      row.push_back({text, std::ssize(row) == board.marked_column ? Tone::warning : tone});
    }
  }
  if (board.marked_column >= 0 && board.marked_column < std::ssize(board.rows.front())) {
    rows.emplace_back(board.marked_column + 1).back() = {"^", Tone::warning};
  }
  return '\n' + screen.table(rows, "l", indent) + (board.marked_column < 0 ? "\n" : "");
}

std::string notes_text(const Board& board, const Screen& screen) {
  std::string text;
  for (const auto& note : board.notes) text += screen.paragraph(note, indent);
  return text;
}

std::string input_text(const Case& answered, const Signature& signature, const Screen& screen) {
  return screen.paragraph(describe_input(signature, answered.input, 2 * screen.width), indent);
}

}  // namespace

std::string case_line(const CaseResult& result, const Screen& screen, std::size_t name_width) {
  const auto tone = tone_of(result.verdict);
  const auto name = clip(printable(result.stored.name), screen.width - 32);
  const auto padding =
      std::max(std::min(name_width, screen.width - 32), display_width(name)) - display_width(name);
  return fmt::format("{} {}{}  {}  {:>9}  {:>9}\n",
                     screen.paint(result.verdict == Verdict::ac ? "✓" : "✗", tone), name,
                     std::string(padding, ' '),
                     screen.paint(fmt::format("{:3}", code_of(result.verdict)), tone),
                     format_time(result.time_ms), format_memory(result.memory_mb));
}

std::string failure_text(const CaseResult& result, const Signature& signature,
                         const Screen& screen) {
  auto text = input_text(result.stored, signature, screen) + board_text(result.board, screen);
  if (result.board.rows.empty() && result.actual) {
    const auto room = screen.width - indent - 10;
    text += screen.table({{{"expected", Tone::faint}, {preview(result.stored.expected, room)}},
                          {{"yours", Tone::faint}, {preview(*result.actual, room)}}},
                         "ll", indent);
  }
  for (const auto line : split(result.message, '\n'))
    text += screen.paragraph(clip(line, 6 * screen.width), indent, Tone::strong);
  text += notes_text(result.board, screen);
  if (!result.output.empty())
    text += screen.paragraph("It printed:", indent, Tone::faint) +
            screen.excerpt(result.output, 5, "    │ ");
  return text;
}

std::string explanation_text(const Case& solved, const Board& board, const Signature& signature,
                             const Screen& screen) {
  return input_text(solved, signature, screen) +
         screen.paragraph("answer = " + preview(solved.expected, 2000), indent, Tone::good) +
         board_text(board, screen) + notes_text(board, screen);
}

std::string case_list_text(const std::vector<Case>& cases, const Screen& screen) {
  std::vector<std::vector<Cell>> rows{
      {{"name", Tone::faint}, {"tags", Tone::faint}, {"input", Tone::faint}}};
  for (const auto& stored : cases) {
    Words arguments;
    for (const auto& argument : stored.input) arguments.push_back(preview(argument, screen.width));
    rows.push_back({{stored.name}, {join(stored.tags, ",")}, {join(arguments, " ")}});
  }
  // Names stay whole, since they are what --case takes.
  return screen.table(rows, "lLL") + counted(cases.size(), "case") + ".\n";
}

std::string case_check_text(const CaseCheck& check, const Screen& screen) {
  std::string text;
  for (const auto& fault : check.faults)
    text += screen.paragraph("✗ " + fault.text(), 0, Tone::bad);
  text += check.faults.empty()
              ? screen.paragraph(fmt::format("✓ {}, and no fault.", counted(check.total, "case")),
                                 0, Tone::good)
              : screen.paragraph(fmt::format("{} in {}. Correct or remove those cases.",
                                             counted(check.faults.size(), "fault"),
                                             counted(check.total, "case")));
  for (const auto& note : check.notes) text += screen.paragraph(note, 0, Tone::warning);
  if (check.unconfirmed > 0) {
    text +=
        screen.paragraph(fmt::format("{} not confirmed: there is no reference, or it is too slow.",
                                     counted(check.unconfirmed, "answer")),
                         0, Tone::warning);
  }
  if (!check.empty_classes.empty()) {
    text += screen.paragraph(
        fmt::format("{} of {} input classes have no case, which `case gen` can add: {}.",
                    check.empty_classes.size(), check.classes, join(check.empty_classes, ", ")),
        0, Tone::warning);
  } else if (check.classes > 0) {
    text +=
        screen.paragraph(fmt::format("Each of the {} input classes has a case.", check.classes));
  }
  return text;
}

}  // namespace judge::report
