#include "import/facts/facts.hpp"

#include <algorithm>
#include <limits>

#include "import/facts/inputs_text.hpp"
#include "inputs/validity.hpp"
#include "text/error.hpp"

namespace judge {
namespace {

constexpr std::int64_t greatest_offset = 1'000'000'000'000'000'000;

Operator mirrored(Operator op) {
  if (op == Operator::at_most) return Operator::at_least;
  return op == Operator::at_least ? Operator::at_most : op;
}

bool bound_reals(NodeDraft& draft, Operator op, double bound) {
  constexpr auto greatest = std::numeric_limits<double>::max();
  auto range = draft.reals.value_or(Range<double>{-greatest, greatest});
  if (op == Operator::at_most) range.most = std::min(range.most, bound);
  if (op == Operator::at_least) range.least = std::max(range.least, bound);
  draft.reals = range;
  return op == Operator::at_most || op == Operator::at_least;
}

bool is_plain(const FactTerm& term) {
  return term.operation.empty() && !(term.subject && term.subject->is_total);
}

std::optional<Subject> last_subject_in(const FactTerm& term) {
  auto last = term.subject;
  for (const auto& operand : term.operands) {
    if (const auto inner = last_subject_in(operand);
        inner && (!last || inner->parameter > last->parameter))
      last = inner;
  }
  return last;
}

/// A bound can be kept by a draw, so `b - a ≤ 9` becomes `b ≤ a + 9`, and `a * b ≤ 9` becomes
/// `b ≤ 9 / a`. Only lengths are known to be positive.
void isolate_a_subject(FactTerm& left, Operator op, FactTerm& right) {
  const auto is_subject = [](const FactTerm& term) { return is_plain(term) && term.subject; };
  if (!right.is_number() || left.offset != 0 || left.operands.size() != 2 ||
      !std::ranges::all_of(left.operands, is_subject))
    return;
  const auto first = left.operands[0];
  const auto second = left.operands[1];
  if (left.operation == "-") {
    right = {second.subject, second.offset + right.offset};
    left = first;
  } else if (left.operation == "*" && op == Operator::at_most && first.subject &&
             first.subject->is_length) {
    right = applied("/", {right, first});
    left = second;
  }
}

/// Whether all its values are equal within each example.
bool seen_alike(const Quantity& quantity, const Facts& facts) {
  return std::ranges::all_of(facts.layout->examples, [&](const List& example) {
    const auto values = values_of(quantity, example);
    return std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end();
  });
}

/// Whether each example has as many of one as of the other, so that `a[i] ≤ b[i]` pairs them.
bool run_side_by_side(const Quantity& first, const Quantity& second, const Facts& facts) {
  return first.parameter != second.parameter &&
         std::ranges::all_of(facts.layout->examples, [&](const List& example) {
           return values_of(first, example).size() == values_of(second, example).size();
         });
}

}  // namespace

List scalars_of(const Value& value) {
  const auto* list = value.as<List>();
  if (list == nullptr) return {value};
  List found;
  for (const auto& item : *list) std::ranges::move(scalars_of(item), std::back_inserter(found));
  return found;
}

Facts::Facts(const Layout& of) : layout(&of), drafts(of.signature.parameters.size()) {
  for (std::size_t i = 0; i < drafts.size(); ++i) drafts[i].lengths.resize(type_of({i}).levels());
  for (std::size_t i = count(); i > 0; --i) focus_on(i - 1);
}

std::optional<Quantity> Facts::quantity_of(const Subject& subject) const {
  const auto type = type_of(subject);
  if (subject.is_total) return std::nullopt;
  if (const auto time = layout->time_of(subject.parameter);
      time && !subject.is_length && subject.depth == type.depth)
    return Quantity{*time};
  const bool is_text =
      type.scalar == Scalar::string && subject.depth == type.depth && !subject.column;
  const bool has_no_numbers = !type.is_number() && subject.depth == 0;
  if ((subject.is_length || is_text || has_no_numbers) && subject.depth < type.levels()) {
    if (subject.column) return std::nullopt;
    const auto owner =
        subject.depth < type.depth ? layout->owner_of(subject.parameter) : subject.parameter;
    return Quantity{owner, subject.depth};
  }
  // A grid's "items" are its numbers, but a bare vector's name could mean its length as well.
  if (!type.is_number() || (type.depth > 0 && subject.depth == 0)) return std::nullopt;
  return Quantity{subject.parameter, std::nullopt, subject.column};
}

Subject Facts::subject_of(const Quantity& quantity) const {
  if (quantity.level) return {quantity.parameter, static_cast<int>(*quantity.level), true};
  return {quantity.parameter, type_of({quantity.parameter}).depth, false, quantity.column};
}

Quantity Facts::size_of(std::size_t parameter) const {
  return type_of({parameter}).levels() == 0 ? Quantity{parameter} : Quantity{parameter, 0};
}

bool Facts::is_single(const Quantity& quantity) const {
  const auto depth = type_of({quantity.parameter}).depth;
  if (!quantity.level) return depth == 0 || (depth == 1 && quantity.column);
  const auto& draft = drafts[quantity.parameter];
  const auto& length = draft.lengths[*quantity.level];
  return quantity.level == 0U || (quantity.level == 1U && draft.rectangular) ||
         (length && length->least == length->most);
}

bool Facts::is_bounded(const Quantity& quantity) const {
  return std::ranges::any_of(drafts[quantity.parameter].relations, [&](const Relation& relation) {
    return relation.left.level == quantity.level &&
           (relation.op == Operator::at_most || relation.op == Operator::equal);
  });
}

Words Facts::example_strings(std::size_t parameter) const {
  Words found;
  for (const auto& example : layout->examples) {
    for (const auto& scalar : scalars_of(example[parameter])) {
      if (const auto* text = scalar.as<std::string>()) found.push_back(*text);
    }
  }
  return found;
}

std::optional<Integers> Facts::seen(const Quantity& quantity) const {
  std::optional<Integers> range;
  if (!quantity.level && !type_of({quantity.parameter}).is_integer()) return range;
  for (const auto& example : layout->examples) {
    for (const auto value : values_of(quantity, example)) {
      if (!value) continue;
      const auto [least, most] = range.value_or(Integers{*value, *value});
      range = {std::min(least, *value), std::max(most, *value)};
    }
  }
  return range;
}

bool Facts::are_sound() const {
  auto signature = layout->signature;
  signature.parameters.resize(count());
  try {
    const auto constraints = constraints_of(*this, signature);
    return std::ranges::none_of(layout->examples, [&](const List& example) {
      const List input(example.begin(), example.begin() + count());
      return !is_valid(signature, constraints, input, Assumptions::enforced) ||
             (constrains_answer(constraints) &&
              answer_violation(constraints, input, example.back()));
    });
  } catch (const Error&) {
    return false;
  }
}

bool Facts::relate(FactTerm left, Operator op, FactTerm right, std::int64_t remainder) {
  if (op == Operator::multiple_of) return relate_plainly(left, op, right, remainder);
  const auto turn = [&] {
    std::swap(left, right);
    op = mirrored(op);
  };
  if (left.is_number()) turn();
  isolate_a_subject(left, op, right);
  if (is_plain(left) && is_plain(right)) {
    // Of two parameters that are equal, the later one gets the relation.
    if (op == Operator::equal && left.subject && right.subject &&
        right.subject->parameter > left.subject->parameter)
      turn();
    return relate_plainly(left, op, right, 0);
  }
  if (!is_plain(left) && is_plain(right) && right.subject && op != Operator::equal) turn();
  right.offset -= std::exchange(left.offset, 0);
  if (left.subject && left.subject->is_total) return relate_total(*left.subject, op, right);
  const auto owner = left.subject ? left.subject : last_subject_in(applied("", {left, right}));
  if (!owner) return false;
  drafts[owner->parameter].conditions.push_back(comparison(left, op, right));
  return true;
}

bool Facts::relate_total(const Subject& total, Operator op, const FactTerm& bound) {
  auto& draft = drafts[total.parameter];
  if (type_of(total).depth != 1 && !total.is_length) return false;
  if (total.is_length) {
    // `inputs` has no total of lengths. Equal shares keep to it, and so does any length at all.
    const FactTerm share = applied("/", {bound, {Subject{total.parameter, 0, true}}});
    if (op == Operator::at_most)
      draft.guessed_conditions.push_back(
          comparison({Subject{total.parameter, 1, true}}, op, share));
    return total.depth == 1 &&
           (op == Operator::at_most ||
            (op == Operator::at_least && bound.is_number() && bound.offset <= 2));
  }
  const auto shown = seen({total.parameter}).value_or(Integers{});
  if (op == Operator::equal) {
    draft.keys.set("sum", bound_text(bound, *this));
  } else if (op == Operator::at_most && shown.least >= 0) {
    draft.keys.set("sum", fmt::format("[0, {}]", bound_text(bound, *this)));
  } else {
    draft.conditions.push_back(comparison({total}, op, bound));
  }
  return true;
}

bool Facts::relate_plainly(const FactTerm& left, Operator op, const FactTerm& right,
                           std::int64_t remainder) {
  if (!left.subject || !is_plain(left) || !is_plain(right) ||
      (op == Operator::multiple_of && left.offset != 0))
    return false;
  const auto first = quantity_of(*left.subject);
  const auto second = right.subject ? quantity_of(*right.subject) : std::nullopt;
  const auto offset = right.offset - left.offset;
  if (!first || second.has_value() != right.subject.has_value() ||
      std::abs(offset) > greatest_offset)
    return false;
  const auto is_real = [&](const Quantity& side) {
    return !side.level && type_of({side.parameter}).scalar == Scalar::real;
  };
  if (is_real(*first) || (second && is_real(*second)))
    return !second && !first->column &&
           bound_reals(drafts[first->parameter], op, static_cast<double>(offset));
  if (first == second) return op == Operator::equal && offset == 0;
  // A time is compared only with a time.
  const auto is_time = [&](const Quantity& side) {
    return !side.level && layout->is_time(side.parameter);
  };
  if (is_time(*first) != (second && is_time(*second))) return false;
  return add_relation({*first, op, second, offset, remainder});
}

bool Facts::add_relation(const Relation& relation) {
  const auto& first = relation.left;
  if (const auto& second = relation.right) {
    const bool share_a_row =
        !first.level && !second->level &&
        layout->owner_of(first.parameter) == layout->owner_of(second->parameter) &&
        (first.parameter != second->parameter || (first.column && second->column));
    // "The length of the rows" as a bound takes for granted that they have one length.
    for (const auto& side : {*second, first}) {
      if (side.level == 1U && !is_single(first) && !is_single(*second) && seen_alike(side, *this))
        make_rectangular(side.parameter);
    }
    if (!share_a_row && !is_single(first) && !is_single(*second)) {
      if (relation.op == Operator::multiple_of || !run_side_by_side(first, *second, *this))
        return false;
      drafts[first.parameter].conditions.push_back(term_of(relation, *this));
      return true;
    }
  }
  auto& relations = drafts[first.parameter].relations;
  if (std::ranges::count(relations, relation) == 0) relations.push_back(relation);
  return true;
}

bool Facts::allow_letters(std::size_t parameter, Words letters) {
  auto& alphabet = drafts[parameter].alphabet;
  Words kept;
  for (auto& letter : letters) {
    if ((alphabet.empty() || std::ranges::count(alphabet, letter) > 0) &&
        std::ranges::count(kept, letter) == 0)
      kept.push_back(std::move(letter));
  }
  alphabet = kept;
  return type_of({parameter}).scalar == Scalar::string && !alphabet.empty();
}

bool Facts::make_rectangular(std::size_t parameter) {
  drafts[parameter].rectangular =
      type_of({parameter}).levels() > 1 && !layout->parts.contains(parameter);
  return drafts[parameter].rectangular;
}

bool Facts::make_distinct(const Subject& subject) {
  const auto owner = layout->owner_of(subject.parameter);
  const auto type = type_of({owner});
  std::string key = "true";
  if (owner != subject.parameter && !layout->time_of(owner))
    key = quote(layout->name_of(subject.parameter));
  if (subject.column) key = std::to_string(*subject.column);
  auto& keys = drafts[owner].keys;
  // A key that differs makes the items differ too. A second key needs a condition.
  const auto before = keys.get("distinct");
  if (before.empty() || before == "true") keys.set("distinct", key);
  if (key != "true" && keys.get("distinct") != key) {
    const auto each = spell(FactTerm{subject}, *this);
    drafts[owner].conditions.push_back(
        applied(fmt::format("i == j or {} != {}", each, replace_all(each, "[i]", "[j]")), {}));
  }
  return !subject.is_length && type.levels() > 0 && (!subject.column || type.depth == 2);
}

bool Facts::make_sorted(const Subject& subject, bool ascends) {
  const auto owner = layout->owner_of(subject.parameter);
  const auto depth = type_of({owner}).depth;
  const bool is_field = owner != subject.parameter && !layout->time_of(owner);
  const bool is_of_rows = depth == 2 && subject.depth > 0 && !is_field && !subject.column;
  auto& keys = is_of_rows ? drafts[owner].item_keys : drafts[owner].keys;
  keys.set("sorted", quote(ascends ? "ascending" : "descending"));
  if (is_field) keys.set("by", quote(layout->name_of(subject.parameter)));
  if (subject.column) keys.set("by", std::to_string(*subject.column));
  return !subject.is_length && (is_field || is_of_rows || depth == (subject.column ? 2 : 1));
}

void Facts::focus_on(std::size_t parameter) {
  for (const auto& [index, part] : layout->parts) {
    if (part.owner == parameter && !part.label.empty()) aliases[part.label] = innermost(index);
  }
}

void Facts::assume(std::size_t parameter, const std::string& key) {
  auto& assumed = drafts[parameter].assumed;
  if (std::ranges::count(assumed, key) == 0) assumed.push_back(key);
}

}  // namespace judge
