#include "engine/sweep/progress.hpp"

#include <algorithm>

#include "engine/core/cached_message.hpp"
#include "inputs/validity.hpp"
#include "syntax/literal.hpp"

namespace judge {
namespace {

constexpr std::size_t first_failure_mark = 128;

char mark_of(Gap gap) { return static_cast<char>('A' + static_cast<int>(gap)); }
Gap gap_of(char mark) { return static_cast<Gap>(mark - 'A'); }

Value number(std::size_t count) { return {static_cast<std::int64_t>(count)}; }

}  // namespace

Progress Progress::load(const Cache& cache, const std::string& key) {
  const auto text = cache.recall(key).value_or("");
  const auto header_end = text.find('\n');
  const auto header = parse_literal(std::string_view(text).substr(0, header_end));
  if (!header) return {};
  const auto& fields = header->get<List>();
  const auto integer = [&](std::size_t at) {
    return static_cast<std::size_t>(fields.at(at).get<std::int64_t>());
  };
  Progress progress{.isolation = static_cast<Isolation>(integer(0)),
                    .marks = text.substr(header_end + 1, integer(1)),
                    .confirmed = integer(2),
                    .suspicions = {.checks_ended = fields.at(4).get<bool>()},
                    .memo = text.substr(header_end + 1 + integer(1))};
  if (fields.at(3).as<std::int64_t>() != nullptr) progress.smallest = integer(3);
  for (const auto& kind : fields.at(5).get<List>())
    progress.kinds.push_back(kind.get<std::string>());
  for (const auto& length : fields.at(6).get<List>())
    progress.largest.push_back(length.get<std::int64_t>());
  for (const auto& example : fields.at(7).get<List>()) {
    const auto& marked = example.get<std::string>();
    progress.examples[gap_of(marked.front())] = cached_message(marked.substr(1));
  }
  for (std::size_t i = 8; i < fields.size(); i += 2)
    progress.suspicions.add(fields[i].get<std::string>(), fields.at(i + 1).get<std::string>());
  return progress;
}

bool Progress::save(const Cache& cache, const std::string& key) const {
  List names;
  for (const auto& kind : kinds) names.push_back({kind});
  List lengths;
  for (const auto length : largest) lengths.push_back({length});
  List marked_examples;
  for (const auto& [gap, example] : examples)
    marked_examples.push_back({mark_of(gap) + cached_text(example)});
  List header{number(static_cast<std::size_t>(isolation)),
              number(marks.size()),
              number(confirmed),
              smallest ? number(*smallest) : Value{},
              {suspicions.checks_ended},
              {names},
              {lengths},
              {marked_examples}};
  for (const auto& [site, input] : suspicions.input_by_site)
    header.insert(header.end(), {{site}, {input}});
  return cache.remember(key, to_text(header) + '\n' + marks + memo);
}

void Progress::mark_failure(std::size_t position, const std::string& kind, bool is_confirmed) {
  constexpr std::size_t most_kinds = 127;
  const bool has_room = kinds.size() < most_kinds || std::ranges::count(kinds, kind) > 0;
  const auto name = has_room ? kind : "other";
  if (std::ranges::count(kinds, name) == 0) kinds.push_back(name);
  if (is_confirmed && failure_at(position).empty()) ++confirmed;
  marks[position] =
      static_cast<char>(first_failure_mark + (std::ranges::find(kinds, name) - kinds.begin()));
}

void Progress::mark_no_failure(std::size_t position, const Evidence& evidence) {
  marks[position] = passed;
  if (evidence.gaps.empty()) return;
  const auto& [gap, extent] = *evidence.gaps.rbegin();
  marks[position] = mark_of(gap);
  examples.try_emplace(gap, extent.example);
}

void Progress::note_lengths(const List& input) {
  largest.resize(input.size(), -1);
  for (std::size_t i = 0; i < input.size(); ++i) {
    if (input[i].as<List>() != nullptr || input[i].as<std::string>() != nullptr)
      largest[i] = std::max(largest[i], length_of(input[i]));
  }
}

std::string Progress::failure_at(std::size_t position) const {
  const std::size_t mark = static_cast<unsigned char>(marks[position]);
  return mark < first_failure_mark ? "" : kinds[mark - first_failure_mark];
}

std::map<std::string, std::size_t> Progress::failures_by_kind() const {
  std::map<std::string, std::size_t> counts;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (const auto found = count(static_cast<char>(first_failure_mark + i)); found > 0)
      counts[kinds[i]] = found;
  }
  return counts;
}

Evidence Progress::evidence_at(std::size_t position) const {
  Evidence found;
  for (const auto& [gap, example] : examples)
    found.add(gap, example, marks[position] == mark_of(gap) ? 1 : 0);
  return found;
}

Evidence Progress::evidence() const {
  Evidence all;
  for (const auto& [gap, example] : examples) all.add(gap, example, count(mark_of(gap)));
  return all;
}

std::size_t Progress::checked() const {
  return marks.size() - count(unchecked) - count(skipped) - evidence().count(leaves_out);
}

std::size_t Progress::failed() const {
  std::size_t failures = 0;
  for (const auto& [kind, found] : failures_by_kind()) failures += found;
  return failures;
}

std::size_t Progress::count(char mark) const {
  return marks.find(mark) == std::string::npos ? 0 : std::ranges::count(marks, mark);
}

}  // namespace judge
