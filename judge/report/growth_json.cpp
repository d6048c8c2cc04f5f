#include "report/growth_json.hpp"

#include "report/json_parts.hpp"

namespace judge::report {

std::string growth_json(const GrowthResult& result, const ProblemLabel& problem) {
  auto points = Json::array();
  for (const auto& series : result.series) {
    for (const auto& point : series.points) {
      points.push_back({{"size", point.size},
                        {"shape", series.shape},
                        {"verdict", code_of(point.verdict)},
                        {"time_ms", rounded(point.time_ms)},
                        {"memory_mb", rounded(point.memory_mb)},
                        {"calls", point.calls},
                        {"message", point.message}});
    }
  }
  const auto fit = result.fit();
  const auto name = fit.name();
  const auto seconds = result.seconds_at_largest();
  const auto* worst = result.worst();
  auto notes = result.notes;
  if (result.shortfall) notes.push_back(result.shortfall->text());
  return dump({{"file", result.file},
               {"problem", problem_json(problem)},
               {"verdict", code_of(result.verdict())},
               {"exponent", fit.exponent ? Json(rounded(*fit.exponent)) : Json()},
               {"growth", name ? Json(*name) : Json()},
               {"candidates", fit.curves},
               {"shape", worst != nullptr ? Json(worst->shape) : Json()},
               {"largest_size", result.largest},
               {"seconds_at_largest", seconds ? Json(*seconds) : Json()},
               {"projected", result.projected()},
               {"seconds", rounded(result.seconds)},
               {"message", result.compiler_text},
               {"evidence", evidence_json(result.evidence())},
               {"unread", result.unread},
               {"notes", notes},
               {"points", std::move(points)}});
}

}  // namespace judge::report
