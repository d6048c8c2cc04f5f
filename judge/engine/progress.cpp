#include "engine/progress.hpp"

#include <fmt/core.h>

#include "builds/hash.hpp"
#include "syntax/literal.hpp"

namespace judge {
namespace {

Value number(std::size_t count) { return {static_cast<std::int64_t>(count)}; }

}  // namespace

std::string Progress::key_for(const BuiltProblem& built, const Program& solution,
                              const std::string& inputs_id) {
  const auto limits = built.limits_for(solution);
  return hash_of_parts({"progress", built.id(), solution.id(), inputs_id,
                        fmt::format("{} {}", limits.seconds, limits.memory_mb)});
}

Progress Progress::load(const Cache& cache, const std::string& key) {
  const auto text = cache.recall(key).value_or("");
  const auto header_end = text.find('\n');
  const auto header = parse_literal(std::string_view(text).substr(0, header_end));
  if (!header) return {};
  const auto& fields = header->get<List>();
  Progress progress{.isolation = static_cast<Isolation>(fields.at(0).get<std::int64_t>()),
                    .confirmed = static_cast<std::size_t>(fields.at(1).get<std::int64_t>()),
                    .checked = text.substr(header_end + 1)};
  if (const auto* saved = fields.at(2).as<std::int64_t>()) progress.position = *saved;
  for (std::size_t i = 3; i < fields.size(); i += 2) {
    progress.failures_by_kind[fields[i].get<std::string>()] = fields.at(i + 1).get<std::int64_t>();
  }
  return progress;
}

bool Progress::save(const Cache& cache, const std::string& key) const {
  List header{number(static_cast<std::size_t>(isolation)), number(confirmed),
              position ? number(*position) : Value{}};
  for (const auto& [kind, count] : failures_by_kind)
    header.insert(header.end(), {{kind}, number(count)});
  return cache.remember(key, to_text(header) + '\n' + checked);
}

std::size_t Progress::failed() const {
  std::size_t total = 0;
  for (const auto& [kind, count] : failures_by_kind) total += count;
  return total;
}

}  // namespace judge
