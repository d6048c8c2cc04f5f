#include "exec/reply.hpp"

#include <charconv>

#include "syntax/literal.hpp"

namespace judge {
namespace {

std::optional<double> take_last_number(std::string_view& line) {
  auto start = line.size();
  while (start > 0 && line[start - 1] != ' ') --start;
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(line.begin() + start, line.end(), number);
  if (start == 0 || error != std::errc{} || end != line.end()) return std::nullopt;
  line = line.substr(0, start - 1);
  return static_cast<double>(number);
}

}  // namespace

std::optional<Reply> parse_reply(std::string_view line) {
  const auto peak_kb = take_last_number(line);
  const auto nanoseconds = take_last_number(line);
  if (!peak_kb || !nanoseconds || !line.starts_with("= ")) return std::nullopt;
  return Reply{line.substr(2), *nanoseconds / 1e6, *peak_kb / 1024};
}

std::optional<Fault> parse_fault(std::string_view line) {
  const auto value = line.starts_with("! ") ? parse_literal(line.substr(2)) : std::nullopt;
  const auto* fields = value ? value->as<List>() : nullptr;
  if (fields == nullptr || fields->size() != 4) return std::nullopt;
  const auto* kind = (*fields)[0].as<std::string>();
  const auto* line_number = (*fields)[1].as<std::int64_t>();
  const auto* text = (*fields)[2].as<std::string>();
  const auto* frames = (*fields)[3].as<List>();
  if (kind == nullptr || line_number == nullptr || text == nullptr || frames == nullptr)
    return std::nullopt;
  Fault fault{*kind, *line_number, text->substr(0, 1000)};
  for (const auto& frame : *frames) {
    const auto* address = frame.as<std::int64_t>();
    if (address != nullptr && fault.frames.size() < 64) fault.frames.push_back(*address);
  }
  return fault;
}

}  // namespace judge
