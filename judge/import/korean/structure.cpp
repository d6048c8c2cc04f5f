#include "import/korean/structure.hpp"

#include <algorithm>

#include "import/korean/prose.hpp"
#include "import/korean/terms.hpp"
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
  // "5개의 서로 다른 정수" is said of each row.
  if (auto ahead = phrase; type.depth == 2 && first.depth == 1 && ahead.accept("서로다른") &&
                           ahead.sees(vocabulary::innermost_item)) {
    phrase = ahead;
    facts.drafts[first.parameter].item_keys.set("distinct", "true");
    return true;
  }
  if (first.is_length || !read_no_repeats(phrase, type.depth > 1 && !first.column)) return false;
  if (subjects.size() == 1 || is_of_each) {
    phrase.accept("단어|원소");
    phrase.accept("만존재");
    return type.depth > 0 && (first.depth <= 1 || first.column) &&
           std::ranges::all_of(subjects, [&](const Subject& each) {
             return facts.type_of(each) == type && facts.make_distinct(each);
           });
  }
  // Two vectors may each be distinct, or share no item. Only lone values and fields leave no doubt.
  for (auto left = subjects.begin(); left != subjects.end(); ++left) {
    const auto own = facts.type_of(*left);
    if (own.depth > 0 && !left->column && !facts.layout->parts.contains(left->parameter))
      return false;
    for (auto right = left + 1; right != subjects.end(); ++right) {
      if (own.scalar == Scalar::string) {
        facts.drafts[right->parameter].conditions.push_back(applied("!=", {{*left}, {*right}}));
      } else if (!facts.relate({*left}, Operator::unequal, {*right})) {
        return false;
      }
    }
  }
  return true;
}

bool read_arrangement(Phrase& phrase, const Subject& subject, Facts& facts) {
  const auto type = facts.type_of(subject);
  if (const bool rises = phrase.accept("오름차순|비내림차순");
      rises || phrase.accept("내림차순|비오름차순")) {
    phrase.accept_all("으로|정렬|상태");
    return facts.make_sorted(subject, rises);
  }
  if (phrase.accept("정사각형|정사각|행과열의크기가동일|행과열의크기가같|행과열의길이가같|"
                    "행과열의길이가동일")) {
    phrase.accept_all("격자|모양|형태");
    return subject.depth == 0 && make_square(subject.parameter, facts);
  }
  if (phrase.accept("직사각형모양|직사각형형태|직사각형"))
    return subject.depth == 0 && facts.make_rectangular(subject.parameter);
  const bool may_be_zero = phrase.accept("정수0이아니라면|0이아니라면|0을제외하고|\"0\"을제외하고");
  phrase.accept("숫자");
  if (!phrase.accept("0으로시작하지않|'0'으로시작하지않|\"0\"으로시작하지않")) return false;
  // A field that is a number is written without one.
  if (type.is_integer()) return facts.layout->parts.contains(subject.parameter);
  facts.drafts[subject.parameter].keys.set("leading_zero", quote(may_be_zero ? "alone" : "never"));
  return type.scalar == Scalar::string;
}

bool read_dimensions(Phrase& phrase, const Subject& subject, Facts& facts) {
  if (subject.depth > 0 || !facts.make_rectangular(subject.parameter)) return false;
  phrase.accept("크기가");
  for (const int depth : {0, 1}) {
    if (depth == 1 && !phrase.accept("x_|X_|*")) return false;
    const Subject length{subject.parameter, depth, true};
    // Only a name: 4 x 4 would be read as a product.
    if (Phrase(phrase).name().empty()) return false;
    const auto name = phrase.name();
    Phrase alone(name);
    if (const auto term = read_term(alone, facts)) {
      if (!facts.relate({length}, Operator::equal, *term)) return false;
    } else {
      facts.aliases[std::string(name)] = length;
    }
  }
  phrase.accept_all("크기|격자|형태|모양");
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
  if (rows == columns && op != Operator::equal) {
    facts.attempt([&](Facts& square) {
      const Relation equal{{subject.parameter, 1}, Operator::equal, Quantity{subject.parameter, 0}};
      square.drafts[subject.parameter].guessed_relations = {equal};
      return true;
    });
  }
  return facts.relate({Subject{subject.parameter, 0, true}}, op, {{}, *rows}) &&
         facts.relate({Subject{subject.parameter, 1, true}}, op, {{}, *columns});
}

bool read_columns(Phrase& phrase, const Subject& subject, Facts& facts) {
  const auto type = facts.type_of(subject);
  // "각 던전의 [a, b]"
  if (const auto open = phrase.rest().find(" [");
      open < 120 && ends_with_one_of(phrase.rest().substr(0, open), "의|나타내는|의미하는|대한") &&
      !has_a_bound(phrase.rest().substr(0, open)))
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
    if (std::ranges::count(facts.layout->names, name) > 0) return false;
    if (!facts.layout->formats.contains(subject.parameter))
      facts.aliases[std::string(name)] = {subject.parameter, type.depth, false, column};
  }
  phrase.skip(close + 1);
  phrase.accept_all("의|와같은|과같은|좌표|순으로|순서로|순서");
  if (phrase.accept(vocabulary::row_form)) phrase.accept("로|으로");
  return facts.relate({Subject{subject.parameter, type.depth - 1, true}}, Operator::equal,
                      {{}, std::ssize(names)});
}

}  // namespace judge
