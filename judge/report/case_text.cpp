#include "report/case_text.hpp"

#include <algorithm>

#include "report/counts.hpp"
#include "text/format.hpp"

namespace judge::report {
namespace {

constexpr std::size_t indent = 4;

std::string board_text(const ShownBoard& board, const Screen& screen) {
  if (board.rows.empty()) return "";
  std::vector<std::vector<Cell>> rows;
  for (const auto& texts : board.rows) {
    auto& row = rows.emplace_back();
    for (const auto& text : texts) {
      const auto tone = rows.size() == 1 || text.english() == "." ? Tone::faint : Tone::plain;
      row.push_back({text, std::ssize(row) == board.marked_column ? Tone::warning : tone});
    }
  }
  if (board.marked_column >= 0 && board.marked_column < std::ssize(board.rows.front())) {
    rows.emplace_back(board.marked_column + 1).back() = {"^", Tone::warning};
  }
  return '\n' + screen.table(rows, "l", indent) + (board.marked_column < 0 ? "\n" : "");
}

std::string notes_text(const ShownBoard& board, const Screen& screen) {
  std::string text;
  for (const auto& note : board.notes) text += screen.paragraph(note, indent);
  return text;
}

std::string one_check_text(const CaseCheck& check, const Screen& screen) {
  std::string text;
  for (const auto& fault : check.faults)
    text += screen.paragraph("✗ " + fault.text(), 0, Tone::bad);
  if (check.faults.empty()) {
    text += screen.paragraph(
        "✓ " + say_n(check.total, "{count} case, and no fault.", "{count} cases, and no fault."), 0,
        Tone::good);
  } else {
    text += screen.paragraph(say_n(
        check.faults.size(), "{count} fault in {cases}. Correct or remove those cases.",
        "{count} faults in {cases}. Correct or remove those cases.", case_count(check.total)));
  }
  for (const auto& note : check.notes) text += screen.paragraph(note, 0, Tone::warning);
  if (check.unconfirmed > 0) {
    text += screen.paragraph(
        say_n(check.unconfirmed,
              "{count} answer not confirmed: there is no reference, or it gives no answer there.",
              "{count} answers not confirmed: there is no reference, or it gives no answer there."),
        0, Tone::warning);
  }
  if (!check.empty_classes.empty()) {
    text += screen.paragraph(
        say("{empty} of {total} input classes have no case, which `case gen` can add: {names}.",
            check.empty_classes.size(), check.classes, join(check.empty_classes, ", ")),
        0, Tone::warning);
  } else if (check.classes > 0) {
    text += screen.paragraph(say("Each of the {total} input classes has a case.", check.classes));
  }
  return text;
}

}  // namespace

Message note_of(const Case& stored) { return say("Note: {note}", translated(stored.note)); }

std::string input_text(const Case& shown, const Signature& signature, const Screen& screen) {
  if (shown.large) {
    return screen.paragraph(say("A large input: {recipe}.", shown.large->text()), indent) +
           screen.paragraph(describe_input(signature, shown.input, screen.width / 2), indent,
                            Tone::faint);
  }
  return screen.paragraph(describe_input(signature, shown.input, 2 * screen.width), indent);
}

std::string problem_heading(const ProblemLabel& problem) {
  const bool is_in_title =
      problem.title == problem.name || problem.title.ends_with(problem.name + ')');
  return is_in_title ? problem.title : problem.name + ' ' + problem.title;
}

std::string problem_line(const ProblemLabel& problem, const Screen& screen) {
  const auto heading = clip(printable(problem_heading(problem)), screen.width - 10);
  return screen.paragraph(
      problem.is_only_a_page
          ? say("Problem: {title}, from its page. Only the examples have answers.", heading)
          : say("Problem: {title}", heading),
      0, Tone::faint);
}

std::string case_line(const CaseResult& result, const Screen& screen, std::size_t name_width) {
  const auto tone = tone_of(result.verdict);
  const auto name = clip(printable(result.stored.name), screen.width - 32);
  const auto padding =
      std::max(std::min(name_width, screen.width - 32), display_width(name)) - display_width(name);
  return fmt::format("{} {}{}  {}  {:>9}  {:>9}\n", screen.paint(mark_of(result.verdict), tone),
                     name, std::string(padding, ' '),
                     screen.paint(fmt::format("{:3}", short_code_of(result.verdict)), tone),
                     format_time(result.time_ms), format_memory(result.memory_mb));
}

std::string prints_text(const Message& output, ShownPrints prints, const Screen& screen) {
  constexpr std::size_t few_lines = 5;
  constexpr std::size_t many_lines = 1000;
  if (output.empty()) return "";
  const bool is_cut =
      prints == ShownPrints::few && split(output.english(), '\n').size() > few_lines;
  return screen.paragraph(
             is_cut ? say("It printed (`run --case` or `try` shows it all):") : say("It printed:"),
             indent, Tone::faint) +
         screen.excerpt(output, prints == ShownPrints::all ? many_lines : few_lines, "    │ ");
}

std::string failure_text(const CaseResult& result, const Signature& signature, const Screen& screen,
                         ShownPrints prints) {
  auto text = input_text(result.stored, signature, screen) + board_text(result.board, screen);
  if (result.board.rows.empty() && result.actual) {
    const auto expected = say("expected");
    const auto yours = say("yours");
    const auto room =
        screen.width - indent - 2 -
        std::max(display_width(screen.text_of(expected)), display_width(screen.text_of(yours)));
    std::vector<std::vector<Cell>> rows{{{yours, Tone::faint}, {preview(*result.actual, room)}}};
    if (result.stored.has_answer())
      rows.insert(rows.begin(), {{expected, Tone::faint}, {preview(result.stored.expected, room)}});
    text += screen.table(rows, "ll", indent);
  }
  for (const auto line : split(screen.text_of(result.message), '\n'))
    text += screen.paragraph(clip(line, 6 * screen.width), indent, Tone::strong);
  text += notes_text(result.board, screen);
  // A flood would push the verdict off the screen.
  const bool is_flood = result.verdict == Verdict::ole;
  text += prints_text(result.output, is_flood ? ShownPrints::flood : prints, screen);
  if (result.stored.note.empty()) return text;
  return text +
         screen.paragraph(clipped(note_of(result.stored), 4 * screen.width), indent, Tone::faint);
}

std::string explanation_text(const Case& solved, const ShownBoard& board,
                             const Signature& signature, const Screen& screen) {
  return input_text(solved, signature, screen) +
         screen.paragraph(say("answer = {value}", preview(solved.expected, 2000)), indent,
                          Tone::good) +
         board_text(board, screen) + notes_text(board, screen);
}

std::string case_list_text(const std::vector<Case>& cases, const Screen& screen) {
  std::vector<std::vector<Cell>> rows{headings({say("name"), say("tags"), say("input")})};
  for (const auto& stored : cases) {
    Words arguments;
    for (const auto& argument : *stored.input) arguments.push_back(preview(argument, screen.width));
    if (stored.large) arguments = {screen.text_of(stored.large->text())};
    rows.push_back({{stored.name}, {join(stored.tags, ",")}, {join(arguments, " ")}});
  }
  // Names stay whole, since they are what --case takes.
  return screen.table(rows, "lLL") + screen.paragraph(case_count(cases.size()) + ".");
}

std::string case_check_text(const std::vector<CaseCheck>& checks, const Screen& screen) {
  std::string text;
  for (const auto& check : checks)
    text += problem_line(check.problem, screen) + one_check_text(check, screen);
  return text;
}

}  // namespace judge::report
