#include "import/korean/structure.hpp"

#include <algorithm>

#include "import/korean/prose.hpp"
#include "import/korean/subjects.hpp"
#include "import/korean/vocabulary.hpp"

namespace judge {
namespace {

bool read_no_repeats(Phrase& phrase, bool of_rows) {
  if (phrase.accept(vocabulary::all_differ))
    return !of_rows || !phrase.sees(vocabulary::innermost_item);
  if (!phrase.accept(vocabulary::repeated)) return false;
  if (!phrase.accept(of_rows ? "원소|행" : vocabulary::repeated_things)) {
    // Any noun will do in "같은 전화번호가 중복해서".
    phrase.skip(std::min(phrase.rest().find(' '), phrase.rest().size()));
    if (of_rows || !phrase.sees(vocabulary::twice)) return false;
  }
  phrase.accept("은|는|이|가|을|를");
  phrase.accept(vocabulary::twice);
  return phrase.accept(vocabulary::absent);
}

bool make_square(std::size_t parameter, Facts& facts) {
  return facts.make_rectangular(parameter) &&
         facts.relate({Subject{parameter, 1, true}}, Operator::equal,
                      {Subject{parameter, 0, true}});
}

}  // namespace

bool read_distinctness(Phrase& phrase, const Subjects& subjects, Facts& facts) {
  const auto& first = subjects.front();
  const auto type = facts.type_of(first);
  const bool is_of_each = phrase.accept("각각") || phrase.sees("중복된|중복되는");
  if (first.is_length || !read_no_repeats(phrase, type.depth > 1 && !first.column)) return false;
  if (subjects.size() == 1 || is_of_each) {
    for (const auto& each : subjects) {
      facts.constraints[each.parameter].distinct = true;
      if (facts.type_of(each) != type) return false;
    }
    phrase.accept("단어|원소");
    phrase.accept("만존재");
    return type.depth > 0 && first.depth <= 1 && !first.column;
  }
  // Two vectors may each be distinct, or share no item. Only lone integers leave no doubt.
  for (auto left = subjects.begin(); left != subjects.end(); ++left) {
    if (!facts.type_of(*left).is_integer() || (facts.type_of(*left).depth > 0 && !left->column))
      return false;
    for (auto right = left + 1; right != subjects.end(); ++right) {
      if (!facts.relate({*left}, Operator::unequal, {*right})) return false;
    }
  }
  return true;
}

bool read_arrangement(Phrase& phrase, const Subject& subject, Facts& facts) {
  auto& constraint = facts.constraints[subject.parameter];
  const auto type = facts.type_of(subject);
  if (const bool rises = phrase.accept("오름차순|비내림차순");
      rises || phrase.accept("내림차순|비오름차순")) {
    phrase.accept_all("으로|정렬|상태");
    constraint.order = rises ? Order::ascending : Order::descending;
    return type.depth == 1 && subject.depth <= 1 && !subject.is_length;
  }
  if (phrase.accept("정사각형|정사각|행과열의크기가동일|행과열의크기가같|행과열의길이가같|"
                    "행과열의길이가동일")) {
    phrase.accept("모양|형태");
    return subject.depth == 0 && make_square(subject.parameter, facts);
  }
  if (phrase.accept("직사각형모양|직사각형형태|직사각형"))
    return subject.depth == 0 && facts.make_rectangular(subject.parameter);
  const bool may_be_zero = phrase.accept("정수0이아니라면|0이아니라면|0을제외하고|\"0\"을제외하고");
  phrase.accept("숫자");
  if (!phrase.accept("0으로시작하지않|'0'으로시작하지않|\"0\"으로시작하지않")) return false;
  constraint.leading_zero = may_be_zero ? LeadingZero::alone : LeadingZero::never;
  return type.scalar == Scalar::string;
}

bool read_dimensions(Phrase& phrase, const Subject& subject, Facts& facts) {
  if (subject != Subject{subject.parameter} || !facts.make_rectangular(subject.parameter))
    return false;
  phrase.accept("크기가");
  for (const int depth : {0, 1}) {
    if (depth == 1 && !phrase.accept("x_|X_|*")) return false;
    const Subject length{subject.parameter, depth, true};
    // Only a name: 4 x 4 would be read as a product.
    if (Phrase(phrase).name().empty()) return false;
    if (const auto term = read_term(phrase, facts)) {
      if (!facts.relate({length}, Operator::equal, *term)) return false;
    } else {
      facts.aliases[std::string(phrase.name())] = length;
    }
  }
  phrase.accept_all("크기|격자|형태");
  return true;
}

bool read_grid_size(Phrase& phrase, const Subject& subject, Facts& facts) {
  const bool is_least = phrase.accept("최소");
  const bool is_most = !is_least && phrase.accept("최대");
  phrase.accept("크기는|크기가");
  phrase.accept("\"");
  const auto rows = phrase.integer();
  const auto columns = phrase.accept("x|X|*") ? phrase.integer() : std::nullopt;
  if (!rows || !columns || subject.depth > 0 || !facts.make_rectangular(subject.parameter))
    return false;
  phrase.accept("\"");
  auto op = Operator::equal;
  if (phrase.accept("이상") || is_least) op = Operator::at_least;
  if (phrase.accept("이하") || is_most) op = Operator::at_most;
  // Such a page usually means a square, and keeping to one can do no harm.
  if (auto square = facts; rows == columns && op != Operator::equal &&
                           make_square(subject.parameter, square) && square.are_sound()) {
    square.assume(subject.parameter, "relations");
    facts = square;
  }
  return facts.relate({Subject{subject.parameter, 0, true}}, op, {{}, *rows}) &&
         facts.relate({Subject{subject.parameter, 1, true}}, op, {{}, *columns});
}

bool read_columns(Phrase& phrase, const Subject& subject, Facts& facts) {
  const auto type = facts.type_of(subject);
  // "각 던전의 [a, b]"
  if (const auto open = phrase.rest().find(" [");
      open < 60 && ends_with_one_of(phrase.rest().substr(0, open), "의") &&
      !has_a_cue(phrase.rest().substr(0, open)))
    phrase.skip(open);
  const auto close = phrase.rest().find(']');
  if (!phrase.rest().starts_with('[') || close == std::string_view::npos || type.depth == 0 ||
      subject.is_length || subject.column)
    return false;
  const auto names = split(phrase.rest().substr(1, close - 1), ',');
  if (names.size() < 2 || names.size() > 32) return false;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const auto name = trim(names[column]);
    if (name.empty() || Phrase(name).integer() || mentions(name, "...|…|[")) return false;
    // A parameter of the same name would take the column's bounds for its own.
    if (std::ranges::count(facts.signature->parameters, name, &Parameter::name) > 0) return false;
    facts.aliases[std::string(name)] = {subject.parameter, type.depth, false, column};
  }
  phrase.skip(close + 1);
  phrase.accept_all("의|와같은|과같은");
  if (phrase.accept(vocabulary::row_form)) phrase.accept("로|으로");
  return facts.relate({Subject{subject.parameter, type.depth - 1, true}}, Operator::equal,
                      {{}, std::ssize(names)});
}

}  // namespace judge
