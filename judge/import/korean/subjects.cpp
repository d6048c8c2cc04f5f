#include "import/korean/subjects.hpp"

#include <algorithm>

#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

std::optional<Subject> read_named(Phrase& phrase, const Facts& facts) {
  auto ahead = phrase;
  const auto name = std::string(ahead.name());
  const auto& parameters = facts.signature->parameters;
  auto found = std::ranges::find(parameters, name, &Parameter::name);
  // The longest comes last among the aliases that begin alike.
  for (auto alias = facts.aliases.rbegin();
       found == parameters.end() && alias != facts.aliases.rend(); ++alias) {
    if (phrase.rest().starts_with(alias->first) && alias->first.size() >= name.size()) {
      phrase.skip(alias->first.size());
      return alias->second;
    }
  }
  if (found == parameters.end())
    found = std::ranges::find(parameters, lowered(name),
                              [](const auto& each) { return lowered(each.name); });
  // Older pages say "array" of a parameter that they name "arr".
  const auto is_meant = [&](const Parameter& each) {
    return each.type.depth > 0 ? name == "array"
                               : name == "str" && each.type.scalar == Scalar::string;
  };
  if (found == parameters.end() && std::ranges::count_if(parameters, is_meant) == 1)
    found = std::ranges::find_if(parameters, is_meant);
  if (found == parameters.end()) return std::nullopt;
  phrase = ahead;
  return Subject{static_cast<std::size_t>(found - parameters.begin())};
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
  const bool of_each = ahead.accept_all(vocabulary::every);
  const auto is_measured = [&] {
    ahead.accept("의");
    return ahead.accept(vocabulary::length) || ahead.accept(vocabulary::count);
  };
  const auto before = ahead;
  const bool is_grid = type.levels() > 1 && subject.depth == 0;
  if (subject.is_length) return phrase.accept("의범위");
  if (is_grid && !of_each && ahead.accept(vocabulary::rows) && is_measured()) {
    part.is_length = true;
  } else if (ahead = before; is_grid && ahead.accept(vocabulary::columns) && is_measured()) {
    part = {subject.parameter, 1, true};
  } else if (ahead = before; ahead.accept(vocabulary::length) || accept_count_of_items(ahead)) {
    part.is_length = true;
    if (of_each) return false;
  } else if (ahead.accept(vocabulary::item) || (is_grid && ahead.accept("행"))) {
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

std::optional<Subject> read_subject(Phrase& phrase, const Facts& facts) {
  auto ahead = phrase;
  auto subject = read_named(ahead, facts);
  if (!subject && ahead.accept_all(vocabulary::before_a_name)) subject = read_named(ahead, facts);
  if (!subject) return std::nullopt;
  const auto type = facts.type_of(*subject);
  while (read_index(ahead, *subject, type)) {
  }
  ahead.accept(vocabulary::after_a_name);
  if (auto inner = ahead; inner.accept("의")) {
    const auto column = read_named(inner, facts);
    if (column && column->column && column->parameter == subject->parameter) {
      subject = column;
      ahead = inner;
    }
  }
  while (read_part(ahead, *subject, type)) {
  }
  phrase = ahead;
  return subject;
}

}  // namespace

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
    if (facts.type_of(subject).levels() == 0 || ahead.sees(vocabulary::innermost_item) ||
        !read_part(ahead, subject, facts.type_of(subject)))
      return {};
    while (read_part(ahead, subject, facts.type_of(subject))) {
    }
    parts.push_back(subject);
  }
  phrase = ahead;
  return parts;
}

std::optional<Term> read_term(Phrase& phrase, const Facts& facts) {
  Term term;
  if (const auto number = phrase.integer()) {
    term.offset = *number;
  } else if (term.subject = read_subject(phrase, facts); !term.subject) {
    return std::nullopt;
  }
  auto ahead = phrase;
  const bool adds = ahead.accept("+");
  if (!adds && !ahead.accept("-")) return term;
  if (const auto number = ahead.integer()) {
    term.offset += adds ? *number : -*number;
    phrase = ahead;
  }
  return term;
}

}  // namespace judge
