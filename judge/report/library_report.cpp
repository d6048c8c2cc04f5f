#include "report/library_report.hpp"

#include "report/json_parts.hpp"

namespace judge::report {

std::string library_text(const std::vector<Problem>& problems, const Screen& screen) {
  std::vector<std::vector<Cell>> rows{
      headings({say("number"), say("level"), say("title"), say("set")})};
  for (const auto& problem : problems) {
    rows.push_back({{problem.number},
                    {std::to_string(problem.level)},
                    {problem.title},
                    {problem.set, Tone::faint}});
  }
  return screen.table(rows, "rrlL");
}

std::string library_json(const std::vector<Problem>& problems) {
  auto list = Json::array();
  for (const auto& problem : problems) {
    list.push_back({{"number", std::stoll(problem.number)},
                    {"title", problem.title},
                    {"level", problem.level},
                    {"set", problem.set},
                    {"link", problem.link}});
  }
  return dump({{"problems", std::move(list)}});
}

}  // namespace judge::report
