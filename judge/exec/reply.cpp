#include "exec/reply.hpp"

#include <algorithm>
#include <span>

#include "syntax/literal.hpp"

namespace judge {
namespace {

std::optional<double> take_last_number(std::string_view& line) {
  constexpr std::size_t most_digits = 18;
  auto start = line.size();
  std::uint64_t number = 0;
  for (std::uint64_t place = 1; start > 0 && line.size() - start < most_digits &&
                                line[start - 1] >= '0' && line[start - 1] <= '9';
       place *= 10)
    number += place * (line[--start] - '0');
  if (start == 0 || start == line.size() || line[start - 1] != ' ') return std::nullopt;
  line.remove_suffix(line.size() - start + 1);
  return static_cast<double>(number);
}

}  // namespace

std::optional<Reply> parse_reply(std::string_view line) {
  const auto peak_kb = take_last_number(line);
  const auto nanoseconds = take_last_number(line);
  if (!peak_kb || !nanoseconds || !(line.starts_with("= ") || line.starts_with("~ ")))
    return std::nullopt;
  return Reply{line.substr(2), *nanoseconds / 1e6, *peak_kb / 1024, line.front() == '='};
}

std::optional<Fault> parse_fault(std::string_view line) {
  const auto value = line.starts_with("! ") ? parse_literal(line.substr(2)) : std::nullopt;
  const auto* fields = value ? value->as<List>() : nullptr;
  if (fields == nullptr || fields->size() != 5) return std::nullopt;
  const auto* code = (*fields)[0].as<std::string>();
  const auto* line_number = (*fields)[1].as<std::int64_t>();
  const auto* arguments = (*fields)[2].as<List>();
  const auto* frames = (*fields)[3].as<List>();
  if (code == nullptr || line_number == nullptr || arguments == nullptr || frames == nullptr)
    return std::nullopt;
  Fault fault{*code, *line_number};
  for (const auto& argument : *arguments) {
    if (const auto* text = argument.as<std::string>())
      fault.arguments.push_back(text->substr(0, 1000));
  }
  for (const auto& frame : std::span(*frames).first(std::min<std::size_t>(frames->size(), 64))) {
    if (const auto* address = frame.as<std::int64_t>()) fault.addresses.push_back(*address);
    const auto* pair = frame.as<List>();
    if (pair == nullptr || pair->size() != 2) continue;
    const auto* at = pair->front().as<std::int64_t>();
    const auto* function = pair->back().as<std::string>();
    if (at != nullptr && function != nullptr)
      fault.frames.push_back({*at, function->substr(0, 80)});
  }
  if (const auto* nanoseconds = fields->back().as<std::int64_t>())
    fault.time_ms = static_cast<double>(*nanoseconds) / 1e6;
  return fault;
}

}  // namespace judge
