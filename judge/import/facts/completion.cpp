#include "import/facts/completion.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "import/facts/graphs.hpp"
#include "import/facts/inputs_text.hpp"
#include "import/facts/patterns.hpp"
#include "import/facts/times.hpp"
#include "import/korean/listings.hpp"
#include "inputs/bounds.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// No statement has a bound beyond this, so one that is came from an open end.
constexpr std::int64_t open_integer = 4'000'000'000'000'000'000;
constexpr std::int64_t open_length = greatest_length - 1000;
/// How far an open end is taken to reach, if the examples stay below it.
constexpr std::int64_t modest_reach = 100;

using Reach = Range<long double>;

Reach combine(const std::string& operation, Reach left, Reach right) {
  if (operation == "+") return {left.least + right.least, left.most + right.most};
  if (operation == "-") return {left.least - right.most, left.most - right.least};
  if (operation == "min")
    return {std::min(left.least, right.least), std::min(left.most, right.most)};
  if (operation == "max")
    return {std::max(left.least, right.least), std::max(left.most, right.most)};
  if (left.least < 0 || right.least < 0) return {-HUGE_VALL, HUGE_VALL};
  if (operation == "*") return {left.least * right.least, left.most * right.most};
  if (operation == "/") return {0, std::floor(left.most / std::max(right.least, 1.0L))};
  if (operation == "**") return {0, std::round(std::pow(left.most, right.most))};
  if (operation == "factorial") return {1, std::round(std::tgamma(left.most + 1))};
  return {-HUGE_VALL, HUGE_VALL};
}

class Completer {
 public:
  explicit Completer(Facts& facts) : facts_(facts), layout_(*facts.layout) {}

  Messages complete() {
    for (std::size_t i = 0; i < layout_.answer(); ++i) share_with_parts(i);
    for (std::size_t i = 0; i < layout_.answer(); ++i) gather_bounds(i);
    // What follows from the statement is settled before anything is assumed.
    settle_implied_ends();
    bound_nodes(facts_);
    assume_sizes(facts_);
    for (std::size_t i = 0; i < layout_.answer(); ++i) assume_strings(i, facts_);
    for (const auto& quantity : needed_quantities()) assume_ends(quantity);
    for (std::size_t i = 0; i < layout_.answer(); ++i) {
      assume_letters(i);
      assume_reals(i);
      assume_format(i);
    }
    if (!state_graphs(facts_))
      gaps_.push_back(say("What the page says of its nodes and edges could not be stated."));
    for (std::size_t i = 0; i < facts_.count(); ++i) {
      state_grid(i, facts_);
      if (!facts_.drafts[i].counts.empty() && !facts_.drafts[i].keys.has("grid"))
        gaps_.push_back(
            say("How often a cell occurs in {name} could not be stated.", layout_.name_of(i)));
      name_equal_lengths(i);
    }
    for (auto& doubt : unstated_patterns(facts_)) gaps_.push_back(std::move(doubt));
    return gaps_;
  }

 private:
  [[nodiscard]] Type type_of(std::size_t parameter) const { return facts_.type_of({parameter}); }
  [[nodiscard]] std::string name_of(const Quantity& quantity) const {
    return spell(FactTerm{facts_.subject_of(quantity)}, facts_);
  }

  Integers& range_of(const Quantity& quantity) {
    auto& draft = facts_.drafts[quantity.parameter];
    if (quantity.level) {
      auto& length = draft.lengths[*quantity.level];
      return length ? *length : length.emplace(Integers{0, greatest_length});
    }
    if (quantity.column && *quantity.column >= draft.columns.size())
      draft.columns.resize(*quantity.column + 1);
    auto& range = quantity.column ? draft.columns[*quantity.column] : draft.integers;
    return range ? *range : range.emplace(integers_of(Scalar::int64));
  }

  /// What is said of all of a parameter's strings holds for its words. A fixed length of a whole
  /// string follows from its format.
  void share_with_parts(std::size_t parameter) {
    if (!layout_.formats.contains(parameter)) return;
    auto& whole = facts_.drafts[parameter];
    const auto type = type_of(parameter);
    const Quantity length{parameter, type.depth};
    for (const auto part : layout_.formats.at(parameter).parts) {
      auto& draft = facts_.drafts[part];
      if (type_of(part).scalar != Scalar::string || !draft.choices.empty() || draft.source)
        continue;
      if (draft.alphabet.empty() && type.depth == 2) draft.alphabet = whole.alphabet;
      for (auto relation : whole.relations) {
        if (relation.left != length || type.depth != 2) continue;
        relation.left = {part, 1};
        draft.relations.push_back(relation);
      }
    }
    std::erase_if(whole.relations, [&](const Relation& it) {
      return it.left.level > 0U ? type.depth == 2 || it.op == Operator::equal
                                : it.left == length && it.op == Operator::equal;
    });
  }

  /// The levels whose lengths the node needs.
  [[nodiscard]] Range<int> levels_of(std::size_t parameter) const {
    const auto type = type_of(parameter);
    const auto& draft = facts_.drafts[parameter];
    const bool is_listed = !draft.choices.empty() || draft.source || draft.keys.has("sample_of");
    if (layout_.formats.contains(parameter)) return {0, std::min(type.depth, 1)};
    return {layout_.parts.contains(parameter) ? type.depth : 0,
            is_listed ? type.depth : type.levels()};
  }

  void gather_bounds(std::size_t parameter) {
    std::vector<Quantity> with_least;
    const auto [first, end] = levels_of(parameter);
    std::erase_if(facts_.drafts[parameter].relations, [&, end = end](const Relation& relation) {
      const bool is_in_format = layout_.formats.contains(parameter) &&
                                relation.left.level >= static_cast<std::size_t>(end);
      if (relation.right || relation.op == Operator::unequal ||
          relation.op == Operator::multiple_of || is_in_format)
        return false;
      auto& range = range_of(relation.left);
      if (relation.op != Operator::at_least) range.most = std::min(range.most, relation.offset);
      if (relation.op != Operator::at_most) range.least = std::max(range.least, relation.offset);
      if (relation.op != Operator::at_most) with_least.push_back(relation.left);
      return true;
    });
    auto& draft = facts_.drafts[parameter];
    if (const auto range = draft.integers) {
      std::erase_if(draft.choices,
                    [&](const Value& it) { return !range->holds(it.get<std::int64_t>()); });
    }
    // An empty input is given only where the page says or shows so.
    for (int level = first; level < end; ++level) {
      const Quantity length{parameter, level};
      if (std::ranges::count(with_least, length) == 0)
        range_of(length).least =
            std::min<std::int64_t>(1, facts_.seen(length).value_or(Integers{}).least);
    }
  }

  /// How many columns have a bound of their own.
  [[nodiscard]] std::size_t named_columns(std::size_t parameter) const {
    auto count = facts_.drafts[parameter].columns.size();
    for (const auto& draft : facts_.drafts) {
      auto relations = draft.relations;
      std::ranges::copy(draft.guessed_relations, std::back_inserter(relations));
      for (const auto& relation : relations) {
        for (const auto& side : {relation.left, relation.right.value_or(relation.left)}) {
          if (side.parameter == parameter && side.column) count = std::max(count, *side.column + 1);
        }
      }
    }
    return count;
  }

  /// All that need a range: the lengths first, since they bound indexes.
  [[nodiscard]] std::vector<Quantity> needed_quantities() const {
    std::vector<Quantity> needed;
    for (std::size_t i = 0; i < layout_.answer(); ++i) {
      for (int level = levels_of(i).least; level < levels_of(i).most; ++level) {
        if (!facts_.drafts[i].length_formulas.contains(level)) needed.push_back({i, level});
      }
    }
    for (std::size_t i = 0; i < layout_.answer(); ++i) {
      if (!type_of(i).is_integer() || layout_.is_time(i)) continue;
      const auto& draft = facts_.drafts[i];
      const auto row =
          draft.lengths.empty() ? Integers{} : draft.lengths.back().value_or(Integers{});
      const bool by_columns =
          row.least == row.most && row.most <= 32 && !draft.integers && named_columns(i) > 0;
      if (!by_columns) needed.push_back({i});
      for (std::int64_t column = 0; column < (by_columns ? row.most : std::ssize(draft.columns));
           ++column) {
        if (by_columns || draft.columns[column]) needed.push_back({i, std::nullopt, column});
      }
    }
    return needed;
  }

  [[nodiscard]] Bounds bounds() const {
    std::vector<Slot> slots;
    std::vector<Relation> relations;
    for (std::size_t i = 0; i < layout_.answer(); ++i) {
      const auto& draft = facts_.drafts[i];
      for (std::size_t level = 0; level < draft.lengths.size(); ++level)
        slots.push_back({{i, level}, draft.lengths[level].value_or(Integers{0, greatest_length})});
      if (layout_.is_time(i)) continue;
      const auto whole = draft.integers.value_or(integers_of(Scalar::int64));
      if (type_of(i).is_integer()) slots.push_back({{i}, whole});
      for (std::size_t column = 0; column < named_columns(i); ++column) {
        const auto own = column < draft.columns.size() ? draft.columns[column] : std::nullopt;
        slots.push_back({{i, std::nullopt, column},
                         {std::max(own.value_or(whole).least, whole.least),
                          std::min(own.value_or(whole).most, whole.most)}});
      }
      std::ranges::copy(draft.relations, std::back_inserter(relations));
      std::ranges::copy(draft.guessed_relations, std::back_inserter(relations));
    }
    return Bounds(slots, relations);
  }

  /// The least and the most that a term can be.
  [[nodiscard]] Reach reach_of(const FactTerm& term, const Bounds& known) const {
    Reach reach{0, 0};
    if (term.subject && term.subject->is_total && !term.subject->is_length) {
      const auto parameter = term.subject->parameter;
      reach = combine("*", reach_of({Subject{parameter, 0, true}}, known),
                      reach_of({facts_.innermost(parameter)}, known));
    } else if (term.subject) {
      const auto quantity = facts_.quantity_of(*term.subject);
      const auto range = quantity ? known.of(*quantity) : integers_of(Scalar::int64);
      reach = {static_cast<long double>(range.least), static_cast<long double>(range.most)};
    } else if (!term.operands.empty()) {
      reach = combine(term.operation, reach_of(term.operands.front(), known),
                      reach_of(term.operands.back(), known));
    }
    return {reach.least + term.offset, reach.most + term.offset};
  }

  /// `k ≤ n ** 2` gives k the most that the formula can be.
  void settle_formula_ends(const FactTerm& condition, const Bounds& known) {
    if (!condition.operation.starts_with('<') && condition.operation != "==") return;
    const auto& left = condition.operands[0].subject;
    const auto quantity = left ? facts_.quantity_of(*left) : std::nullopt;
    const auto most =
        reach_of(condition.operands[1], known).most - (condition.operation == "<" ? 1 : 0);
    if (quantity && most < open_integer && most > -open_integer)
      range_of(*quantity).most =
          std::min(range_of(*quantity).most, static_cast<std::int64_t>(most));
  }

  void settle_implied_ends() {
    for (std::size_t i = 0; i < layout_.answer(); ++i) {
      for (const auto& condition : facts_.drafts[i].conditions)
        settle_formula_ends(condition, bounds());
    }
    const auto stated = bounds();
    for (const auto& quantity : needed_quantities()) {
      auto implied = stated.of(quantity);
      if (quantity.level && implied.least == implied.most) range_of(quantity) = implied;
    }
    for (const auto& quantity : needed_quantities()) {
      auto implied = stated.of(quantity);
      // That is no bound, but the echo of a length that is open.
      if (!quantity.level && implied.most > open_length && echoes_an_open_length(quantity, stated))
        implied.most = integers_of(Scalar::int64).most;
      if (implied != integers_of(Scalar::int64)) close_ends(quantity, implied);
    }
  }

  [[nodiscard]] bool echoes_an_open_length(const Quantity& quantity, const Bounds& known) const {
    return std::ranges::any_of(facts_.drafts[quantity.parameter].relations, [&](const auto& it) {
      return it.right && it.right->level && known.of(*it.right).most > open_length;
    });
  }

  static std::pair<bool, bool> open_ends(const Quantity& quantity, Integers range) {
    if (quantity.level) return {false, range.most > open_length};
    return {range.least < -open_integer, open_integer < range.most};
  }

  void close_ends(const Quantity& quantity, Integers implied) {
    auto& range = range_of(quantity);
    const auto [low, high] = open_ends(quantity, range);
    if (low) range.least = implied.least;
    if (high) range.most = std::max(implied.most, range.least);
  }

  void assume_ends(const Quantity& quantity) {
    if (open_ends(quantity, range_of(quantity)) == std::pair(false, false)) return;
    auto key = quantity.column ? fmt::format("columns[{}]", *quantity.column) : "range";
    if (quantity.level) key = fmt::format("lengths[{}]", *quantity.level);
    facts_.assume(quantity.parameter, key);
    close_ends(quantity, bounds().of(quantity));
    auto& range = range_of(quantity);
    const auto [low, high] = open_ends(quantity, range);
    const auto shown = facts_.seen(quantity).value_or(Integers{1, 1});
    const bool is_row = quantity.level > 0U && shown.least == shown.most;
    const bool is_weight = quantity.column >= 2U && edges_in(facts_) == quantity.parameter;
    const bool are_flags = type_of(quantity.parameter).depth > 0 && !quantity.level &&
                           !quantity.column && shown == Integers{0, 1} &&
                           range_of({quantity.parameter, 0}).most > 4;
    const bool is_doubtful =
        low && high && !is_weight && !are_flags &&
        (type_of(quantity.parameter).depth == 0 || may_be_a_position(quantity, facts_));
    if (low) range.least = std::min({shown.least, range.most, high ? shown.least : 1});
    const bool stays_near = is_doubtful || are_flags || quantity.level;
    if (high)
      range.most = std::max({shown.most, range.least, stays_near ? shown.most : modest_reach});
    if (high && is_row) range.least = range.most;
    // A short example says little about how long an input may be.
    if (high && quantity.level == 0U && shown.least < shown.most)
      range.most = std::max(range.most, modest_reach / 5);
    if (is_doubtful) gaps_.push_back(say("The page gives no range for {name}.", name_of(quantity)));
  }

  void doubt_strings(std::size_t parameter) {
    const auto gap = say("The page does not say which strings {name} holds.",
                         layout_.name_of(layout_.owner_of(parameter)));
    if (std::ranges::count(gaps_, gap) == 0) gaps_.push_back(gap);
  }

  void assume_letters(std::size_t parameter) {
    auto& draft = facts_.drafts[parameter];
    if (type_of(parameter).scalar != Scalar::string || !draft.alphabet.empty() ||
        levels_of(parameter).most < type_of(parameter).levels())
      return;
    draft.alphabet = letters_like(facts_.example_strings(parameter));
    if (draft.alphabet.empty()) draft.alphabet = letters_like({"a"});
    facts_.assume(parameter, "alphabet");
    // Letters or digits among other signs suggest a format, such as "12:30" or "Enter id".
    const auto plain = std::ranges::count_if(draft.alphabet, [](const std::string& letter) {
      return std::isalnum(static_cast<unsigned char>(letter[0])) != 0;
    });
    const bool has_length =
        std::ranges::count(draft.assumed, fmt::format("lengths[{}]", type_of(parameter).depth)) ==
        0;
    if ((plain > 0 && plain < std::ssize(draft.alphabet)) || !has_length) doubt_strings(parameter);
  }

  /// A format that only the examples show may hide a rule, unless it is all times.
  void assume_format(std::size_t parameter) {
    auto& draft = facts_.drafts[parameter];
    if (layout_.is_time(parameter) && !draft.integers)
      draft.integers = usual_time(layout_.parts.at(parameter).time,
                                  facts_.seen({parameter}).value_or(Integers{}));
    if (!layout_.formats.contains(parameter)) return;
    const auto& format = layout_.formats.at(parameter);
    if (!format.quoted.empty()) return;
    const auto is_time = [&](std::size_t part) { return layout_.is_time(part); };
    const bool are_times = std::ranges::all_of(format.parts, is_time);
    if (!are_times || !contains(layout_.text, ":")) {
      for (const auto* key : {"format", "fields", "row", "time"}) facts_.assume(parameter, key);
    }
    if (!are_times) doubt_strings(parameter);
  }

  void assume_reals(std::size_t parameter) {
    auto& reals = facts_.drafts[parameter].reals;
    const auto limit = static_cast<double>(open_integer);
    const auto stated = reals.value_or(Range<double>{-2 * limit, 2 * limit});
    if (type_of(parameter).scalar != Scalar::real || (stated.least > -limit && stated.most < limit))
      return;
    const auto start = std::clamp(0.0, stated.least, stated.most);
    Range<double> shown{start, start};
    for (const auto& example : layout_.examples) {
      for (const auto& real : scalars_of(example[parameter]))
        shown = {std::min(shown.least, real.get<double>()),
                 std::max(shown.most, real.get<double>())};
    }
    reals = {stated.least > -limit ? stated.least : shown.least,
             stated.most < limit ? stated.most : shown.most};
    facts_.assume(parameter, "range");
    gaps_.push_back(say("The page gives no range for {name}.", layout_.name_of(parameter)));
  }

  /// Writes `len(b) == n` as the length "n".
  void name_equal_lengths(std::size_t parameter) {
    auto& draft = facts_.drafts[parameter];
    if (draft.keys.has("tree") || draft.keys.has("graph")) return;
    std::erase_if(draft.relations, [&](const Relation& relation) {
      const auto& [left, op, right, offset, remainder] = relation;
      if (op != Operator::equal || offset != 0 || !left.level || !right ||
          right->parameter >= parameter || *right != facts_.size_of(right->parameter))
        return false;
      const auto length = draft.lengths[*left.level];
      if (!length || draft.length_formulas.contains(*left.level) || length->least == length->most ||
          facts_.drafts[right->parameter].length_formulas.contains(0))
        return false;
      auto& range = range_of(*right);
      range = {std::max(range.least, length->least), std::min(range.most, length->most)};
      draft.length_formulas[*left.level] = layout_.name_of(right->parameter);
      return true;
    });
  }

  Facts& facts_;
  const Layout& layout_;
  Messages gaps_;
};

}  // namespace

Messages complete_constraints(Facts& facts) { return Completer(facts).complete(); }

}  // namespace judge
