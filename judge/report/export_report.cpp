#include "report/export_report.hpp"

#include "report/json_parts.hpp"

namespace judge::report {

std::string export_text(const Exported& made, const Screen& screen) {
  auto text = screen.offer(
      say_n(made.cases.size(), "Wrote {file} with {count} case. Debug it in any IDE, or run it:",
            "Wrote {file} with {count} cases. Debug it in any IDE, or run it:", made.output),
      made.command);
  if (made.cases.size() > 1)
    text += screen.paragraph(say("To stop at breakpoints, give it a case's name as its argument."));
  for (const auto& note : made.notes) text += screen.paragraph(note, 0, Tone::faint);
  return text;
}

std::string export_json(const Exported& made) {
  const bool is_written = !made.output.empty();
  return dump({{"file", made.file},
               {"cases", made.cases},
               {"source", is_written ? Json() : Json(made.text)},
               {"output", is_written ? Json(made.output) : Json()},
               {"command", is_written ? Json(made.command) : Json()},
               {"notes", made.notes}});
}

}  // namespace judge::report
