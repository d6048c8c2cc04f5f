#include "import/korean/subjects.hpp"

#include <algorithm>

#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

/// The parameter that the page calls `name`, or most likely means by it.
std::optional<std::size_t> parameter_called(const std::string& name, const Facts& facts) {
  const auto& names = facts.layout->names;
  auto found = std::ranges::find(names, name);
  if (found == names.end()) found = std::ranges::find(names, lowered(name), lowered);
  if (found != names.end()) return found - names.begin();
  std::vector<std::size_t> meant;
  for (std::size_t i = 0; i < names.size(); ++i) {
    // Older pages say "array" of a parameter that they name "arr", or drop a plural's s.
    const auto type = facts.type_of({i});
    if ((type.depth > 0 ? name == "array" : name == "str" && type.scalar == Scalar::string) ||
        (name.size() > 3 && name + 's' == names[i]))
      meant.push_back(i);
  }
  return meant.size() == 1 ? std::optional(meant[0]) : std::nullopt;
}

std::optional<Subject> read_named(Phrase& phrase, const Facts& facts) {
  auto ahead = phrase;
  auto name = std::string(ahead.name());
  if (auto quoted = phrase;
      name.empty() && std::ranges::count(facts.layout->names, quoted.quoted()) > 0) {
    phrase.skip(1);
    name = phrase.name();
    phrase.skip(1);
    return Subject{parameter_called(name, facts).value_or(0)};
  }
  const bool is_exact = std::ranges::count(facts.layout->names, name) > 0;
  // The longest comes last among the aliases that begin alike.
  for (auto alias = facts.aliases.rbegin(); !is_exact && alias != facts.aliases.rend(); ++alias) {
    if (phrase.rest().starts_with(alias->first) && alias->first.size() >= name.size()) {
      phrase.skip(alias->first.size());
      return alias->second;
    }
  }
  if (const auto parameter = parameter_called(name, facts)) {
    phrase = ahead;
    return Subject{*parameter};
  }
  if (!phrase.accept(vocabulary::answer_names)) return std::nullopt;
  return Subject{facts.layout->answer()};
}

/// "privacies의 날짜", "terms 배열에서 종류": one of the parameter's own columns or parts.
bool read_field(Phrase& phrase, Subject& subject, const Facts& facts) {
  auto ahead = phrase;
  if (!ahead.accept("의|에서")) return false;
  for (const auto& [index, part] : facts.layout->parts) {
    if (part.owner != subject.parameter || part.label.empty() ||
        !ahead.rest().starts_with(part.label))
      continue;
    ahead.skip(part.label.size());
    phrase = ahead;
    subject = facts.innermost(index);
    return true;
  }
  const auto column = read_named(ahead, facts);
  if (!column || !column->column || column->parameter != subject.parameter) return false;
  phrase = ahead;
  subject = *column;
  return true;
}

bool read_index(Phrase& phrase, Subject& subject, Type type) {
  auto ahead = phrase;
  if (subject.column || subject.depth >= type.levels() || !ahead.accept("[")) return false;
  const auto position = ahead.integer();
  const auto letter = position ? "" : ahead.name();
  if ((position ? *position < 0 || *position >= 32 : letter.size() != 1) || !ahead.accept("]"))
    return false;
  // a[i][i] is the diagonal alone.
  if (!position && ahead.sees(std::string("[").append(letter) + ']')) return false;
  if (position && (!type.is_integer() || ahead.sees("[") || ahead.sees("의길이|의원소")))
    return false;
  subject.column = position;
  subject.depth = position ? type.depth : subject.depth + 1;
  phrase = ahead;
  return true;
}

/// "개수", "원소의 수", "숫자의 개수"
bool accept_count_of_items(Phrase& phrase) {
  auto ahead = phrase;
  const bool has_items = ahead.accept(vocabulary::item) || ahead.accept(vocabulary::innermost_item);
  if (has_items) ahead.accept_all("들|의");
  if (!ahead.accept(has_items ? vocabulary::count : "개수|갯수")) return false;
  phrase = ahead;
  return true;
}

/// One step from a thing to its items or its length.
bool read_part(Phrase& phrase, Subject& subject, Type type) {
  auto ahead = phrase;
  auto part = subject;
  ahead.accept(vocabulary::within);
  const bool of_each = ahead.accept_all(vocabulary::every) || ahead.accept("i번째|i+1번째");
  const auto is_measured = [&] {
    ahead.accept("의");
    return ahead.accept(vocabulary::length) || ahead.accept(vocabulary::count);
  };
  const auto before = ahead;
  const bool is_grid = type.levels() > 1 && subject.depth == 0;
  if (subject.is_length) return phrase.accept("의범위");
  // A lone number has no parts, but its "value" or "size" is itself.
  if (type.levels() == 0) return phrase.accept("의범위|의값|의크기");
  if (is_grid && !of_each && ahead.accept(vocabulary::rows) && is_measured()) {
    part.is_length = true;
  } else if (ahead = before; is_grid && ahead.accept(vocabulary::columns) && is_measured()) {
    part = {subject.parameter, 1, true};
  } else if (ahead = before; ahead.accept(vocabulary::length) || accept_count_of_items(ahead)) {
    part.is_length = true;
    if (of_each) return false;
  } else if (ahead.accept(vocabulary::item) || (is_grid && ahead.accept("행|로우"))) {
    part.depth =
        std::min(part.depth + 1, std::max(type.depth, part.depth + (type.depth == 0 ? 1 : 0)));
  } else if (ahead.accept(vocabulary::innermost_item)) {
    part.depth = std::max(part.depth, type.depth);
  } else if (type.scalar == Scalar::string && ahead.accept("문자|글자")) {
    part.depth = type.levels();
  } else if (of_each && type.depth == 1 && subject.depth == 0 &&
             ahead.accept(vocabulary::measures)) {
    part.depth = 1;
  } else if (!ahead.accept("범위")) {
    return false;
  }
  ahead.accept("들");
  phrase = ahead;
  subject = part;
  return true;
}

}  // namespace

std::optional<Subject> read_subject(Phrase& phrase, const Facts& facts) {
  auto ahead = phrase;
  auto subject = read_named(ahead, facts);
  if (!subject && ahead.accept_all(vocabulary::before_a_name)) subject = read_named(ahead, facts);
  if (!subject) return std::nullopt;
  while (read_index(ahead, *subject, facts.type_of(*subject))) {
  }
  ahead.accept(vocabulary::after_a_name);
  read_field(ahead, *subject, facts);
  const auto type = facts.type_of(*subject);
  while (read_part(ahead, *subject, type)) {
  }
  subject->is_total = type.depth > 0 && !subject->column && !ahead.sees("의합집합") &&
                      ahead.accept("의합|의총합|총합|의합계|합계");
  phrase = ahead;
  return subject;
}

Subjects read_subjects(Phrase& phrase, const Facts& facts) {
  Subjects subjects;
  for (auto ahead = phrase; const auto subject = read_subject(ahead, facts);) {
    subjects.push_back(*subject);
    // "The lengths of the rows and columns."
    if (facts.type_of(*subject).levels() > 1 && *subject == Subject{subject->parameter, 1} &&
        ahead.accept("과열의길이|과열의크기|과열의개수|과열의수")) {
      for (auto& each : subjects) each = {each.parameter, 0, true};
      for (const auto each : Subjects(subjects)) subjects.push_back({each.parameter, 1, true});
    }
    phrase = ahead;
    if (!ahead.accept(vocabulary::conjunction)) break;
  }
  for (auto& subject : subjects) {
    const auto type = facts.type_of(subject);
    if (type.levels() > 0 && subject == Subject{subject.parameter} && !subjects.back().column &&
        type.depth == facts.type_of(subjects.back()).depth)
      subject = {subject.parameter, subjects.back().depth, subjects.back().is_length};
  }
  return subjects;
}

Subjects read_parts_of(const Subjects& last, Phrase& phrase, const Facts& facts) {
  Subjects parts;
  auto ahead = phrase;
  for (auto subject : last) {
    ahead = phrase;
    // "Its length" goes on from the items if they were last; "each item" starts from the whole.
    subject = {subject.parameter, ahead.sees(vocabulary::length) ? subject.depth : 0};
    auto noun = ahead;
    noun.accept(vocabulary::every);
    if (facts.type_of(subject).levels() == 0 ||
        noun.sees(ahead.sees(vocabulary::every) ? "문자열" : vocabulary::innermost_item) ||
        !read_part(ahead, subject, facts.type_of(subject)))
      return {};
    while (read_part(ahead, subject, facts.type_of(subject))) {
    }
    parts.push_back(subject);
  }
  phrase = ahead;
  return parts;
}

}  // namespace judge
