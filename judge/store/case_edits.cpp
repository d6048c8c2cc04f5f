#include "store/case_edits.hpp"

#include <algorithm>

#include "store/json.hpp"

namespace judge {
namespace {

struct Splice {
  std::size_t start;
  std::size_t end;
  std::string text;
};

/// In one pass, however many there are. They come in the order of the text.
std::string spliced(std::string_view text, const std::vector<Splice>& splices) {
  std::string changed;
  std::size_t copied = 0;
  for (const auto& splice : splices) {
    changed.append(text.substr(copied, splice.start - copied)).append(splice.text);
    copied = splice.end;
  }
  return changed.append(text.substr(copied));
}

JsonSpan list_of_cases(std::string_view text) {
  JsonSpan file;
  parse_case_json(text, "cases.json", &file);
  return std::move(*std::ranges::find(file.parts, "cases", &JsonSpan::key));
}

/// With its line, if nothing else is left there.
Splice erasure(std::string_view text, std::size_t start, std::size_t end) {
  const auto before = text.find_last_not_of(" \t", start - 1);
  const auto after = text.find_first_not_of(" \t\r", end);
  return text[before] == '\n' && text[after] == '\n' ? Splice{before, after} : Splice{start, end};
}

Splice setting(std::string_view text, const JsonSpan& stored, const std::string& key,
               const std::string& value) {
  const auto old = std::ranges::find(stored.parts, key, &JsonSpan::key);
  if (old != stored.parts.end()) return {old->start, old->end, value};
  // It is parted from its neighbour as the first member is from the brace.
  const auto first = stored.parts.front().key_start;
  const auto last = stored.parts.back().end;
  const auto blanks_start = text.find_last_not_of(" \t\r\n", first - 1) + 1;
  const auto blanks = text.substr(blanks_start, first - blanks_start);
  const auto gap = std::string(",").append(blanks.empty() ? " " : blanks);
  const auto member = quote(key) + ": " + value;
  return key == "name" ? Splice{first, first, member + gap} : Splice{last, last, gap + member};
}

}  // namespace

std::string without_cases(std::string_view text, const std::set<std::size_t>& indexes) {
  const auto cases = list_of_cases(text).parts;
  std::vector<Splice> splices;
  bool later_one_stays = false;
  for (auto index = cases.size(); index-- > 0;) {
    const auto& stored = cases[index];
    const bool goes = indexes.contains(index);
    const bool goes_with_comma = goes && stored.comma == stored.end;
    if (stored.comma > 0 && !goes_with_comma && (goes || !later_one_stays))
      splices.push_back({stored.comma, stored.comma + 1});
    if (goes)
      splices.push_back(erasure(text, stored.start, stored.end + (goes_with_comma ? 1 : 0)));
    later_one_stays |= !goes;
  }
  std::ranges::reverse(splices);
  return spliced(text, splices);
}

std::string with_member(std::string_view text, const std::string& key,
                        const std::map<std::size_t, std::string>& values) {
  const auto cases = list_of_cases(text).parts;
  std::vector<Splice> splices;
  splices.reserve(values.size());
  for (const auto& [index, value] : values)
    splices.push_back(setting(text, cases[index], key, value));
  return spliced(text, splices);
}

std::string with_last_cases(std::string_view text, const std::string& cases) {
  const auto list = list_of_cases(text);
  // After any comment that follows the last case, so that the two stay together.
  const auto end = text.find_last_not_of(" \t\r\n", list.end - 2) + 1;
  const auto added = cases + (contains(text.substr(end, list.end - end), "\n") ? "" : "\n  ");
  const auto comma = list.parts.empty() ? end : list.parts.back().end;
  return spliced(text,
                 {{comma, comma, list.parts.empty() || cases.empty() ? "" : ","},
                  {end, end, contains(text, "\r\n") ? replace_all(added, "\n", "\r\n") : added}});
}

}  // namespace judge
