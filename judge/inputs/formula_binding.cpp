// Looks up an expression's names, and checks its types.
#include <algorithm>
#include <array>

#include "inputs/formula.hpp"

namespace judge {
namespace {

using Op = FormulaTerm::Op;
constexpr Type truth_type{Scalar::boolean};
constexpr Type string_type{Scalar::string};

bool is_whole(Type type) { return type.is_integer() && type.depth == 0; }
bool is_numeric_text(const FormulaTerm& term) {
  return term.node != nullptr && term.node->is_numeric();
}

template <class... Operands>
FormulaTerm term_of(Op op, Type type, Operands... operands) {
  FormulaTerm term{.op = op, .type = type};
  (term.operands.push_back(std::move(operands)), ...);
  return term;
}

/// For `i`, `i + 2` or `i - 1`: the position's letter, and what is added to it.
std::optional<std::pair<std::size_t, std::int64_t>> shifted_position(const FormulaTerm& index) {
  if (index.op == Op::position) return std::pair(index.number, 0);
  if ((index.op != Op::add && index.op != Op::subtract) || index.operands[0].op != Op::position ||
      index.operands[1].op != Op::number || !Integers{0, 64}.holds(index.operands[1].number))
    return std::nullopt;
  const auto offset = index.operands[1].number;
  return std::pair(index.operands[0].number, index.op == Op::add ? offset : -offset);
}

class Binder {
 public:
  Binder(const Vocabulary& vocabulary, Formula& formula, std::vector<Formula::Sweep>& sweeps)
      : vocabulary_(vocabulary), formula_(formula), sweeps_(sweeps) {}

  FormulaTerm any(const Expression& expression) {
    auto term = unnamed(expression);
    term.source = expression.source;
    return term;
  }

  FormulaTerm whole(const Expression& expression) { return as_whole(any(expression)); }

  FormulaTerm truth(const Expression& expression) {
    auto term = any(expression);
    if (term.type != truth_type)
      fail("`{term}` is not a condition; compare it, as in `k <= len(a)`", shown(term));
    return term;
  }

  void require_sweeps() const {
    for (std::size_t letter = 0; letter < position_letters.size(); ++letter) {
      if (is_used_.at(letter) && !is_swept(letter))
        fail("`{name}` is not a parameter, and as a position it needs an item such as a[{name}]",
             position_letters[letter]);
    }
  }

 private:
  using Kind = Expression::Kind;

  static std::string shown(const FormulaTerm& term) { return clip(printable(term.source), 40); }

  static FormulaTerm as_whole(FormulaTerm term) {
    if (is_whole(term.type)) return term;
    if (is_numeric_text(term)) {
      auto source = term.source;
      auto number = term_of(Op::numeric, {Scalar::int64}, std::move(term));
      number.source = std::move(source);
      return number;
    }
    if (term.type.levels() == 0) fail("`{term}` is not an integer", shown(term));
    fail("`{term}` is not an integer there; its length is len({term}), and an item {term}[i]",
         shown(term));
  }

  FormulaTerm unnamed(const Expression& expression) {
    switch (expression.kind) {
      case Kind::number:
        return {.number = expression.number};
      case Kind::text:
        return {.op = Op::text, .type = string_type, .text = {expression.word}};
      case Kind::name:
        return named(expression.word, formula_.values_named);
      case Kind::index:
        return item(expression);
      case Kind::field:
        return field(any(expression.operands[0]), expression.word);
      case Kind::call:
        return call(expression);
      case Kind::operation:
        return operation(expression);
      default:
        return comparison(expression);
    }
  }

  [[nodiscard]] bool is_swept(std::size_t letter) const {
    return (letter == 0 && vocabulary_.has_position) ||
           std::ranges::count(sweeps_, letter, &Formula::Sweep::letter) > 0;
  }

  std::optional<FormulaTerm> position(const std::string& name) {
    const auto letter = position_letters.find(name);
    if (name.size() != 1 || letter == std::string_view::npos) return std::nullopt;
    is_used_.at(letter) = true;
    formula_.names_position |= letter == 0 && vocabulary_.has_position;
    return FormulaTerm{
        .op = Op::position, .number = static_cast<std::int64_t>(letter), .source = name};
  }

  FormulaTerm named(const std::string& name, std::set<std::size_t>& noted) {
    for (auto depth = vocabulary_.rows.size(); depth-- > 0;) {
      const auto& [fields, count] = vocabulary_.rows[depth];
      for (std::int64_t i = 0; i < static_cast<std::int64_t>(count); ++i) {
        const auto* node = (*fields)[i].node.get();
        if ((*fields)[i].name == name)
          return {
              .op = Op::sibling, .type = node->type(), .number = i, .depth = depth, .node = node};
      }
    }
    const auto& all = vocabulary_.parameters;
    if (const auto found = std::ranges::find(all, name, &Parameter::name); found != all.end()) {
      const auto i = found - all.begin();
      noted.insert(i);
      return {.op = Op::parameter,
              .type = found->type,
              .number = i,
              .node = vocabulary_.nodes[i].get()};
    }
    if (auto term = position(name)) return std::move(*term);
    const auto unknown = clip(printable(name), 40);
    if (vocabulary_.rows.empty()) fail("`{name}` is not a parameter", unknown);
    fail("`{name}` is neither a parameter nor an earlier field", unknown);
  }

  FormulaTerm item(const Expression& expression) {
    auto whole_value = any(expression.operands[0]);
    if (whole_value.type.levels() == 0) fail("`{term}` has no items", shown(whole_value));
    const auto& stated = expression.operands[1];
    auto lone = stated.kind == Kind::name ? position(stated.word) : std::nullopt;
    auto index = lone ? std::move(*lone) : whole(stated);
    if (const auto shifted = shifted_position(index); shifted && !is_swept(shifted->first))
      sweeps_.push_back({shifted->first, whole_value, shifted->second});
    const Node* node = nullptr;
    if (whole_value.node != nullptr && whole_value.type.depth > 0) {
      const bool is_known = index.op == Op::number && index.number >= 0;
      node = whole_value.node->item(is_known ? std::optional(index.number) : std::nullopt);
    }
    const auto type = whole_value.type.depth > 0 ? whole_value.type.element() : string_type;
    auto term = term_of(Op::item, type, std::move(whole_value), std::move(index));
    term.node = node;
    return term;
  }

  static FormulaTerm field(FormulaTerm row, const std::string& name) {
    const auto fields = row.node != nullptr ? row.node->fields() : std::span<const Field>();
    const auto found = std::ranges::find(fields, name, &Field::name);
    if (found == fields.end()) {
      if (fields.empty())
        fail(R"(`{term}` has no fields; "row" or "format" gives them)", shown(row));
      Words names;
      for (const auto& each : fields) names.push_back(each.name);
      fail("`{term}` has no field `{field}`; its fields are {fields}", shown(row),
           clip(printable(name), 40), printable(join(names, ", ")));
    }
    auto term = term_of(Op::field, found->node->type(), std::move(row));
    term.number = found - fields.begin();
    term.node = found->node.get();
    return term;
  }

  FormulaTerm length(const Expression& stated) {
    auto measured =
        stated.kind == Kind::name ? named(stated.word, formula_.lengths_named) : any(stated);
    measured.source = stated.source;
    if (measured.type.levels() == 0) fail("`{term}` has no length there", shown(measured));
    return term_of(Op::length, {Scalar::int64}, std::move(measured));
  }

  /// Makes sure that `part` is of the kind that `all` holds.
  static FormulaTerm search(Op op, Type type, FormulaTerm all, FormulaTerm part) {
    if (all.type.is_integer()) part = as_whole(std::move(part));
    if (all.type.levels() == 0 || !all.type.is_integer_or_text() ||
        (!all.type.is_integer() && part.type != string_type))
      fail("`{term}` cannot hold `{part}`", shown(all), shown(part));
    return term_of(op, type, std::move(all), std::move(part));
  }

  FormulaTerm call(const Expression& expression) {
    const auto& name = expression.word;
    const auto& arguments = expression.operands;
    const bool is_extreme = name == "min" || name == "max";
    if (arguments.size() == 2 && name == "count") {
      auto all = any(arguments[0]);
      return search(Op::count, {Scalar::int64}, std::move(all), any(arguments[1]));
    }
    if (arguments.size() == 2 && is_extreme)
      return arithmetic(name == "min" ? Op::least : Op::most, expression);
    if (arguments.size() == 1 && name == "len") return length(arguments[0]);
    if (arguments.size() == 1 && name == "abs") return arithmetic(Op::absolute, expression);
    if (arguments.size() == 1 && name == "factorial") return arithmetic(Op::factorial, expression);
    if (arguments.size() != 1 || (name != "sum" && !is_extreme))
      fail(
          "the functions are len(a), sum(a), min(a), max(a), count(a, x), min(x, y), max(x, y), "
          "abs(x) and factorial(x)");
    auto all = any(arguments[0]);
    if (!all.type.is_integer() || all.type.depth == 0)
      fail("`{term}` is not a vector of integers", shown(all));
    const auto extreme = name == "min" ? Op::least_item : Op::most_item;
    return term_of(is_extreme ? extreme : Op::total, {Scalar::int64}, std::move(all));
  }

  FormulaTerm arithmetic(Op op, const Expression& expression) {
    FormulaTerm term{.op = op};
    for (const auto& operand : expression.operands) term.operands.push_back(whole(operand));
    const auto& last = term.operands.back();
    if ((op == Op::divide || op == Op::remainder) && last.op == Op::number && last.number == 0)
      fail("a divisor must not be 0");
    // A negative number stays a number, so that `a[-1]` can be told from `a[i - 1]`.
    if (op == Op::subtract && expression.operands[0].source.empty() && last.op == Op::number)
      return {.number = -last.number};
    return term;
  }

  FormulaTerm operation(const Expression& expression) {
    constexpr std::array<std::pair<std::string_view, Op>, 9> signs{{{"+", Op::add},
                                                                    {"-", Op::subtract},
                                                                    {"*", Op::multiply},
                                                                    {"/", Op::divide},
                                                                    {"%", Op::remainder},
                                                                    {"**", Op::power},
                                                                    {"and", Op::both},
                                                                    {"or", Op::either},
                                                                    {"not", Op::opposite}}};
    const auto op = std::ranges::find_if(signs, [&](const auto& sign) {
                      return sign.first == expression.word;
                    })->second;
    if (op < Op::both) return arithmetic(op, expression);
    FormulaTerm term{.op = op, .type = truth_type};
    for (const auto& operand : expression.operands) term.operands.push_back(truth(operand));
    return term;
  }

  /// A time in quotes counts as the time that it is compared with does.
  static void read_as_number(FormulaTerm& quoted, const FormulaTerm& other) {
    if (quoted.op != Op::text || !is_numeric_text(other)) return;
    const auto number = other.node->number_of(quoted.text.get<std::string>());
    if (!number) fail("{text} is not written as `{other}` is", shown(quoted), shown(other));
    quoted = {.number = *number};
  }

  static FormulaTerm compared(FormulaTerm left, std::string_view sign, FormulaTerm right) {
    if (sign == "not in" || sign == "!=") {
      auto term = compared(std::move(left), sign == "!=" ? "==" : "in", std::move(right));
      return term_of(Op::opposite, truth_type, std::move(term));
    }
    if (sign == "in") return search(Op::contains, truth_type, std::move(right), std::move(left));
    read_as_number(left, right);
    read_as_number(right, left);
    if (is_whole(left.type) || is_whole(right.type) ||
        (is_numeric_text(left) && is_numeric_text(right))) {
      left = as_whole(std::move(left));
      right = as_whole(std::move(right));
    } else if (left.type != right.type || left.type == truth_type) {
      fail("`{term}` cannot be compared with `{other}`", shown(left), shown(right));
    }
    if (sign[0] == '>') std::swap(left, right);
    const auto order = sign.size() == 1 ? Op::less : Op::at_most;
    return term_of(sign == "==" ? Op::equal : order, truth_type, std::move(left), std::move(right));
  }

  FormulaTerm comparison(const Expression& expression) {
    FormulaTerm chain{.op = Op::both, .type = truth_type};
    auto left = any(expression.operands[0]);
    for (std::size_t i = 0; i < expression.signs.size(); ++i) {
      auto right = any(expression.operands[i + 1]);
      chain.operands.push_back(compared(std::move(left), expression.signs[i], right));
      left = std::move(right);
    }
    return chain;
  }

  static constexpr std::string_view position_letters = "ijk";
  const Vocabulary& vocabulary_;
  Formula& formula_;
  std::vector<Formula::Sweep>& sweeps_;
  std::array<bool, 3> is_used_{};
};

/// False if the parameter is named in any other way than by that position.
bool collect_offsets(const FormulaTerm& term, std::size_t parameter, std::size_t letter,
                     std::optional<std::int64_t>& greatest) {
  const auto is_it = [&](const FormulaTerm& other) {
    return other.op == Op::parameter && other.number == static_cast<std::int64_t>(parameter);
  };
  if (term.op == Op::item && is_it(term.operands[0])) {
    const auto shifted = shifted_position(term.operands[1]);
    if (!shifted || shifted->first != letter) return false;
    greatest = std::max(greatest.value_or(shifted->second), shifted->second);
    return true;
  }
  return !is_it(term) && std::ranges::all_of(term.operands, [&](const FormulaTerm& operand) {
    return collect_offsets(operand, parameter, letter, greatest);
  });
}

}  // namespace

void Formula::bind(const Expression& expression, Use use, const Vocabulary& vocabulary) {
  Binder binder(vocabulary, *this, sweeps_);
  if (use == Use::bound) term_ = binder.whole(expression);
  if (use == Use::condition) term_ = binder.truth(expression);
  if (use == Use::source) term_ = binder.any(expression);
  binder.require_sweeps();
  if (use == Use::bound && !sweeps_.empty())
    fail("a bound must be one number, but this takes every position of `{term}`",
         printable(sweeps_.front().over.source));
}

std::optional<std::int64_t> Formula::offset_in(std::size_t parameter) const {
  std::optional<std::int64_t> greatest;
  if (sweeps_.empty() || !collect_offsets(term_, parameter, sweeps_.front().letter, greatest))
    return std::nullopt;
  return greatest;
}

}  // namespace judge
