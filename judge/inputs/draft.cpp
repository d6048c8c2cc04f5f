#include "inputs/draft.hpp"

#include <algorithm>
#include <map>

#include "inputs/plain_relation.hpp"

namespace judge {
namespace {

struct Bounded {
  const Span* span;
  std::size_t parameter;
  bool has_position;
};

/// For `n`, `len(a)`, `a[i]` or `log[i].at`: the span that governs just those values.
std::optional<Bounded> bounded_by(const FormulaTerm& term) {
  using Op = FormulaTerm::Op;
  const bool is_wrapped = term.op == Op::length || term.op == Op::numeric;
  const auto* place = is_wrapped ? term.operands.data() : &term;
  if (place->node == nullptr) return std::nullopt;
  const auto* span = term.op == Op::length ? place->node->length() : place->node->range();
  std::int64_t letter = -1;
  for (; place->op == Op::item || place->op == Op::field; place = place->operands.data()) {
    if (place->op == Op::field || !place->operands[0].node->fields().empty()) continue;
    const auto& index = place->operands[1];
    if (index.op != Op::position || index.number == letter) return std::nullopt;
    letter = index.number;
  }
  if (span == nullptr || place->op != Op::parameter || letter > 0) return std::nullopt;
  return Bounded{span, static_cast<std::size_t>(place->number), letter == 0};
}

class Finisher {
 public:
  explicit Finisher(ModelDraft& draft)
      : draft_(draft), model_(draft.model), needs_(model_.parameter_count) {}

  void finish() {
    for (auto& waiting : draft_.waiting) {
      if (waiting.span != nullptr) {
        add_end(waiting);
      } else if (waiting.formula != nullptr) {
        bind(waiting, waiting.expression);
      } else {
        add_conditions(waiting);
      }
    }
    for (const auto& waiting : draft_.waiting) note_needs(waiting);
    for (const auto& [waiting, term] : comparisons_) {
      steer(waiting, 0, term->operands[0]);
      steer(waiting, 1, term->operands[0]);
    }
    for (std::size_t i = 0; i < model_.parameter_count; ++i) put_in_order(i);
    for (const auto& condition : model_.conditions) attach(condition);
    // An end's reach depends on that of the values that it names, which may have such ends too.
    for (int round = 0; round < 3; ++round) {
      set_bounds();
      narrow_by_ends();
    }
    set_bounds();
  }

 private:
  [[nodiscard]] Type type_of(std::size_t parameter) const {
    return model_.signature.parameters[parameter].type;
  }

  [[nodiscard]] bool is_single(const Quantity& quantity) const {
    return model_.span_of(quantity)->is_single;
  }

  /// Whether `Bounds` can hold it: one side is single, or both lie in one row.
  [[nodiscard]] bool suits_bounds(const Relation& relation) const {
    const auto& [left, op, right, offset, remainder] = relation;
    if (model_.span_of(left) == nullptr || (right && model_.span_of(*right) == nullptr))
      return false;
    if (!right) return true;
    if (op == Operator::multiple_of) return is_single(*right);
    if (left.column && right->column && left.parameter == right->parameter) return left != *right;
    return left != *right && (is_single(left) || is_single(*right));
  }

  void add_relation(const Relation& relation, const WaitingExpression& waiting) {
    model_.relations.push_back({relation, waiting.is_assumed, waiting.is_implied});
    if (relation.left.column && type_of(relation.left.parameter).depth == 1)
      model_.outlines[relation.left.parameter].can_be_rearranged = false;
  }

  Formula& bind(WaitingExpression& waiting, const Expression& expression) {
    auto& formula = waiting.formula != nullptr ? *waiting.formula : model_.formulas.emplace_back();
    const auto count = std::max(model_.parameter_count, waiting.parameter + 1);
    try {
      formula.bind(expression, waiting.use,
                   {std::span(model_.signature.parameters).first(count), model_.nodes, waiting.rows,
                    waiting.has_position});
    } catch (const Error& error) {
      waiting.refuse(message_of(error));
    }
    if (formula.names_position) model_.outlines[waiting.parameter].can_be_rearranged = false;
    const Type given{formula.term().type.scalar};
    const Type wanted{waiting.wanted};
    if (waiting.use == Formula::Use::source && given != wanted &&
        !(given.is_integer() && wanted.is_integer()))
      waiting.refuse(
          say("it holds the type {given}, but {wanted} is needed", spell(given), spell(wanted)));
    return formula;
  }

  /// Calls `visit` for each lone integer among the parameters that the expression names.
  template <class Visit>
  void each_lone_integer(const WaitingExpression& waiting, Visit visit) {
    const auto names = waiting.expression.names();
    for (auto& span : model_.spans) {
      if (span.quantity && !span.quantity->level && span.is_single &&
          std::ranges::count(names, model_.signature.parameters[span.quantity->parameter].name) > 0)
        visit(span, model_.outlines[span.quantity->parameter]);
    }
  }

  void add_end(WaitingExpression& waiting) {
    auto& span = *waiting.span;
    const bool counts = span.site.is_count;
    const auto relation = span.quantity ? plain_bound(*span.quantity, waiting.op,
                                                      waiting.expression, model_.signature)
                                        : std::nullopt;
    // A tree's nodes may be counted by its own length.
    if (waiting.is_implied && relation && relation->right == relation->left) return;
    const bool is_plain = relation && suits_bounds(*relation);
    if (waiting.parameter < model_.parameter_count && type_of(waiting.parameter).levels() > 0) {
      each_lone_integer(waiting, [&](Span& named, Outline& outline) {
        named.site.is_count |= counts && (!is_plain || waiting.op != Operator::at_most);
        outline.follows_size |= !is_plain && (counts || waiting.op == Operator::at_most);
      });
    }
    if (is_plain) {
      add_relation(*relation, waiting);
      return;
    }
    const auto& formula = bind(waiting, waiting.expression);
    const bool is_own_length = span.quantity == Quantity{waiting.parameter, 0} &&
                               formula.lengths_named.contains(waiting.parameter);
    if (waiting.is_implied && is_own_length) return;
    if (is_own_length) waiting.refuse(say("a length cannot depend on itself"));
    waiting.formula = &model_.formulas.back();
    span.ends.push_back({waiting.op, &formula, waiting.is_implied});
    span.is_late = true;
    // Rows whose lengths go by their position may differ.
    if (formula.names_position) span.is_single = false;
  }

  void add_conditions(WaitingExpression& waiting) {
    if (waiting.is_nested)
      waiting.refuse(say("it names no field, so it belongs in the \"relations\" of the parameter"));
    for (const auto& part : waiting.expression.conjuncts()) {
      const auto relation = plain_relation(part, model_.signature);
      if (relation && waiting.parameter < model_.parameter_count && suits_bounds(*relation)) {
        add_relation(*relation, waiting);
      } else {
        const auto& formula = bind(waiting, part);
        model_.conditions.push_back({&formula, waiting.parameter, waiting.is_assumed});
        if (part.signs.size() != 1 || waiting.parameter == model_.parameter_count) continue;
        comparisons_.emplace_back(waiting, &formula.term()).first.expression = part;
      }
    }
  }

  [[nodiscard]] bool is_early(const Quantity& quantity) const {
    const auto* span = model_.span_of(quantity);
    return span != nullptr && span->is_early();
  }

  void note_needs(const WaitingExpression& waiting) {
    const auto own = waiting.parameter;
    if (waiting.formula == nullptr || own == model_.parameter_count) return;
    for (const auto named : waiting.formula->values_named) {
      // An item may depend on the items before it.
      if (named != own || !waiting.has_position) needs_[own].emplace(named, &waiting);
    }
    for (const auto named : waiting.formula->lengths_named) {
      if (named != own && !is_early({named, 0})) needs_[own].emplace(named, &waiting);
    }
  }

  [[nodiscard]] bool depends_on(std::size_t parameter, std::size_t other) const {
    std::vector reached{parameter};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const auto& [needed, waiting] : needs_[reached[next]]) {
        if (std::ranges::count(reached, needed) == 0) reached.push_back(needed);
      }
    }
    return std::ranges::count(reached, other) > 0;
  }

  /// Makes one side of a comparison a bound on the other, as in `len(a) <= n * n`. The condition
  /// stays, so this only spares a draw its failed tries.
  void steer(WaitingExpression waiting, std::size_t side, const FormulaTerm& comparison) {
    const auto sign = waiting.expression.signs[0];
    if (sign == "!=" || sign.ends_with("in")) return;
    const auto bounded = bounded_by(comparison.operands[sign[0] == '>' ? 1 - side : side]);
    if (!bounded) return;
    const bool is_below = (sign[0] == '<') == (side == 0);
    const auto step = is_below ? " - 1" : " + 1";
    Formula bound;
    try {
      waiting.expression = parse_expression(fmt::format(
          "({}){}", waiting.expression.operands[1 - side].source, sign.size() == 1 ? step : ""));
      bound.bind(waiting.expression, Formula::Use::bound,
                 {std::span(model_.signature.parameters).first(model_.parameter_count),
                  model_.nodes,
                  {},
                  bounded->has_position});
    } catch (const Error&) {
      return;  // The other side is not one number.
    }
    const auto own = bounded->parameter;
    const auto is_later = [&](std::size_t named) {
      return named == own ? !bounded->has_position : depends_on(named, own);
    };
    if (std::ranges::any_of(bound.values_named, is_later) ||
        std::ranges::any_of(bound.lengths_named, is_later))
      return;
    waiting.parameter = own;
    waiting.has_position = bounded->has_position;
    waiting.use = Formula::Use::bound;
    waiting.is_implied = true;
    waiting.op = is_below ? Operator::at_most : Operator::at_least;
    if (sign == "==") waiting.op = Operator::equal;
    for (auto& span : model_.spans) {
      if (&span == bounded->span) waiting.span = &span;
    }
    add_end(draft_.waiting.emplace_back(std::move(waiting)));
    // A length that has now become late must be drawn before what names it.
    for (const auto& each : draft_.waiting) note_needs(each);
  }

  void put_in_order(std::size_t parameter) {
    if (std::ranges::count(model_.order, parameter) > 0) return;
    path_.push_back(parameter);
    for (const auto& [needed, waiting] : needs_[parameter]) {
      if (const auto start = std::ranges::find(path_, needed); start != path_.end()) {
        const auto& all = model_.signature.parameters;
        Messages circle;
        for (auto at = start; at != path_.end(); ++at)
          circle.push_back(say("{name} needs {other}", all[*at].name,
                               all[at + 1 != path_.end() ? at[1] : needed].name));
        waiting->refuse(say("this closes a circle, so nothing can be drawn first: {steps}",
                            joined(circle, ", ")));
      }
      put_in_order(needed);
    }
    path_.pop_back();
    model_.order.push_back(parameter);
  }

  /// Gives the condition to the vector that is drawn last of those that it names, if that can
  /// check it item by item.
  void attach(const Condition& condition) {
    if (condition.parameter == model_.parameter_count) return;
    const auto& formula = *condition.formula;
    std::optional<std::size_t> last;
    for (const auto i : model_.order) {
      const bool is_named = formula.values_named.contains(i);
      if (is_named) model_.outlines[i].can_be_rearranged = false;
      if ((is_named && (type_of(i).levels() > 0 || !is_early({i}))) ||
          (formula.lengths_named.contains(i) && !is_early({i, 0})))
        last = i;
    }
    if (!last) return;
    if (const auto offset = formula.offset_in(*last))
      model_.outlines[*last].item_conditions.emplace_back(&formula, *offset);
  }

  /// Distinct integers under a bound need the bound to leave room for them all.
  [[nodiscard]] std::optional<Relation> room_for_distinct(const Relation& relation) const {
    const auto& [left, op, right, offset, remainder] = relation;
    if (!right || (op != Operator::at_most && op != Operator::at_least)) return std::nullopt;
    const bool turned = op == Operator::at_least;
    const auto items = turned ? *right : left;
    const auto bound = turned ? left : *right;
    const auto& span = *model_.span_of(items);
    const Quantity length{items.parameter, 0};
    if (!model_.outlines[items.parameter].is_distinct || !span.is_stated ||
        items != Quantity{items.parameter} || type_of(items.parameter).depth != 1 ||
        bound == length || !integers_of(Scalar::int32).holds(span.fixed.least))
      return std::nullopt;
    return Relation{length, Operator::at_most, bound,
                    (turned ? -offset : offset) - span.fixed.least + 1};
  }

  /// A column that is named gets a slot, and so do those before it.
  void add_columns(const Quantity& named, std::vector<Slot>& slots) const {
    for (std::size_t column = 0; named.column && column <= *named.column; ++column) {
      const Quantity quantity{named.parameter, std::nullopt, column};
      if (std::ranges::count(slots, quantity, &Slot::quantity) == 0)
        slots.push_back({quantity, model_.span_of(named)->fixed});
    }
  }

  void set_bounds() {
    std::vector<Slot> slots;
    for (const auto& span : model_.spans) {
      if (span.quantity) slots.push_back({*span.quantity, span.reach});
    }
    std::vector<Relation> relations;
    for (const auto& stated : model_.relations) {
      const auto& relation = relations.emplace_back(stated.relation);
      add_columns(relation.left, slots);
      if (relation.right) add_columns(*relation.right, slots);
      if (const auto room = room_for_distinct(relation)) relations.push_back(*room);
    }
    model_.bounds = Bounds(slots, relations);
    for (auto& span : model_.spans) {
      if (!span.quantity || !model_.bounds.is_possible()) continue;
      span.reach = model_.bounds.of(*span.quantity);
      span.site.step = model_.bounds.step_of(*span.quantity);
    }
  }

  void narrow_by_ends() {
    for (const auto& waiting : draft_.waiting) {
      if (waiting.span == nullptr || waiting.formula == nullptr) continue;
      const auto* length = model_.nodes[waiting.parameter]->length();
      auto reach = waiting.formula->reach({0, length != nullptr ? length->reach.most - 1 : 0});
      if (waiting.op == Operator::at_most) reach.least = INT64_MIN;
      if (waiting.op == Operator::at_least) reach.most = INT64_MAX;
      // A bound that names a missing item does not apply, so a draw may yet find a value.
      if (const auto both = waiting.span->reach.within(reach); !both.is_empty())
        waiting.span->reach = both;
    }
  }

  ModelDraft& draft_;
  InputModel& model_;
  /// For each parameter, those that must be drawn before it, and an expression that says so.
  std::vector<std::map<std::size_t, const WaitingExpression*>> needs_;
  std::vector<std::size_t> path_;
  /// The conditions that are one comparison.
  std::vector<std::pair<WaitingExpression, const FormulaTerm*>> comparisons_;
};

}  // namespace

void finish_model(ModelDraft& draft) { Finisher(draft).finish(); }

}  // namespace judge
