#include <algorithm>
#include <array>

#include "import/facts/times.hpp"
#include "import/korean/claims.hpp"
#include "import/korean/clauses.hpp"
#include "import/korean/prose.hpp"
#include "import/korean/vocabulary.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// The times among the subjects: parts, or parameters whose strings are times.
std::vector<std::size_t> times_among(const Subjects& subjects, const Layout& layout) {
  std::vector<std::size_t> times;
  for (const auto& each : subjects) {
    const auto index = layout.time_of(each.parameter).value_or(each.parameter);
    if (layout.is_time(index) && !each.is_length && std::ranges::count(times, index) == 0)
      times.push_back(index);
  }
  return times;
}

/// The times that stand in the text, such as 23:59.
Words times_in(std::string_view text) {
  Words times;
  constexpr std::string_view digits = "0123456789";
  for (auto at = text.find_first_of(digits); at < text.size();
       at = text.find_first_of(digits, at)) {
    auto word = text.substr(at, text.find_first_not_of("0123456789:.", at) - at);
    at += word.size();
    if (word.ends_with('.')) word.remove_suffix(1);
    if (!time_pattern_of(word).empty()) times.emplace_back(word);
  }
  return times;
}

std::vector<std::int64_t> numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  for (Phrase phrase(text); !phrase.at_end();) {
    if (!phrase.name().empty()) continue;
    const auto number = phrase.sees("-") ? std::nullopt : phrase.integer();
    if (number) numbers.push_back(*number);
    if (!number) phrase.skip(1);
  }
  return numbers;
}

bool names_a_pattern(std::string_view text, const Layout& layout) {
  return std::ranges::any_of(layout.parts, [&](const auto& entry) {
    const auto& time = entry.second.time;
    return !time.empty() && contains(lowered(std::string(text)), lowered(time));
  });
}

}  // namespace

bool read_format_claim(const Claim& claim, Facts& facts) {
  const auto& layout = *facts.layout;
  if (layout.formats.empty()) return false;
  // A time that keeps to its pattern is a valid one.
  if (denies(claim.text))
    return claim.says("잘못된시각|잘못된시간|잘못된날짜") &&
           std::ranges::any_of(layout.parts,
                               [](const auto& it) { return !it.second.time.empty(); });
  std::string rest(claim.text);
  bool is_of_a_format = names_a_pattern(rest, layout);
  for (const auto& [parameter, format] : layout.formats) {
    for (const auto& form : format.quoted) {
      is_of_a_format |= contains(rest, form);
      rest = replace_all(replace_all(rest, fmt::format(R"("{}")", form), ""), form, "");
    }
    const auto is_its = [&, parameter = parameter](const Subject& each) {
      return layout.owner_of(each.parameter) == parameter;
    };
    is_of_a_format |= claim.says("구분") && claim.says("공백|띄어쓰기|스페이스|쉼표|콤마") &&
                      !format.text.empty() && std::ranges::any_of(claim.about(), is_its);
  }
  return is_of_a_format && !has_a_bound(rest) && times_in(rest).empty() &&
         !mentions(rest, "중복|정렬|또는|혹은|중하나|서로|보다|이전|이후|이내|소문자|대문자|만_");
}

bool read_time_claim(const Claim& claim, Facts& facts) {
  const auto& layout = *facts.layout;
  const auto shown = times_in(claim.text);
  if (shown.size() != 2 || !claim.says("~|부터|에서|이상|≤") || denies(claim.text) ||
      claim.says("미만|초과|<|제외"))
    return false;
  auto times = times_among(claim.about(), layout);
  if (times.empty()) times = times_among(claim.topic, layout);
  for (const auto& [index, part] : layout.parts) {
    const bool is_of_topic = !claim.about().empty() && part.owner == claim.about()[0].parameter;
    if (is_of_topic && !part.time.empty() && std::ranges::count(times, index) == 0)
      times.push_back(index);
  }
  for (const auto time : times) {
    if (layout.parts.at(time).time.size() != shown[0].size()) return false;
    facts.drafts[time].integers = {time_digits(shown[0]), time_digits(shown[1])};
  }
  return !times.empty();
}

bool read_time_unit_claim(const Claim& claim, Facts& facts) {
  const auto& layout = *facts.layout;
  const auto text = lowered(std::string(claim.text));
  const auto numbers = numbers_in(text);
  const auto names_unit = [&](const char* unit) { return has_name(text, unit); };
  const bool is_of_days = names_unit("dd") || claim.says("모든달은|한달은");
  if (!is_of_days && !std::ranges::any_of(std::array{"yyyy", "hh", "mm", "ss"}, names_unit))
    return false;
  const bool has_years = names_unit("yyyy") && numbers.size() == 2 && claim.says("≤|이상|~");
  const bool has_days = is_of_days && !numbers.empty() && Integers{28, 30}.holds(numbers.back());
  bool has_times = false;
  for (const auto& [index, part] : layout.parts) {
    has_times |= !part.time.empty();
    if (!part.time.starts_with('Y')) continue;
    auto& draft = facts.drafts[index];
    if (has_days) draft.keys.set("month_days", std::to_string(numbers.back()));
    if (has_years) draft.integers = {(numbers[0] * 1'00'00) + 1'01, (numbers[1] * 1'00'00) + 12'28};
  }
  // Any other number must be one that a clock or a calendar has anyway.
  const auto is_usual = [](std::int64_t number) {
    return is_one_of(std::to_string(number), "0|1|2|12|23|24|31|59|60|99");
  };
  return has_times && !denies(claim.text) && times_in(text).empty() &&
         (has_years || has_days || std::ranges::all_of(numbers, is_usual)) &&
         !claim.says("보다|중복|정렬|배수|단위로");
}

}  // namespace judge
