#include "import/korean/completion.hpp"

#include <algorithm>
#include <cctype>

#include "import/korean/listings.hpp"
#include "import/korean/patterns.hpp"
#include "inputs/bounds.hpp"
#include "text/format.hpp"

namespace judge {
namespace {

/// No statement has a bound beyond this, so one that is came from an open end.
constexpr std::int64_t open_integer = 2'000'000'000'000'000'000;
constexpr std::int64_t open_length = Length::longest - 1000;
/// How far an open end is taken to reach, if the examples stay below it.
constexpr std::int64_t modest_reach = 100;

void collect_reals(const Value& value, Range<double>& seen) {
  if (const auto* real = value.as<double>())
    seen = {std::min(seen.least, *real), std::max(seen.most, *real)};
  if (const auto* list = value.as<List>()) {
    for (const auto& item : *list) collect_reals(item, seen);
  }
}

class Completer {
 public:
  explicit Completer(Facts& facts)
      : facts_(facts), signature_(*facts.signature), all_(facts.constraints) {}

  Words complete() {
    for (std::size_t i = 0; i < all_.size(); ++i) gather_bounds(i);
    // What follows from the statement is settled before anything is assumed.
    const Bounds stated(signature_, all_);
    for (const auto& quantity : needed_quantities()) {
      auto implied = stated.of(quantity);
      // That is no bound, but the echo of a length that is open.
      if (!quantity.level && Integers{open_length, Length::longest + 1000}.holds(implied.most))
        implied.most = range_of(quantity).most;
      close_ends(quantity, implied);
      if (quantity.level && implied.least == implied.most) range_of(quantity) = implied;
    }
    assume_patterns(facts_);
    for (const auto& quantity : needed_quantities()) assume_ends(quantity);
    for (std::size_t i = 0; i < all_.size(); ++i) {
      assume_letters(i);
      assume_reals(i);
      name_equal_lengths(i);
    }
    for (auto& doubt : unstated_patterns(facts_)) gaps_.push_back(std::move(doubt));
    return gaps_;
  }

 private:
  [[nodiscard]] Type type_of(std::size_t parameter) const {
    return signature_.parameters[parameter].type;
  }

  Integers& range_of(const Quantity& quantity) {
    auto& constraint = all_[quantity.parameter];
    if (quantity.level) {
      auto& length = constraint.lengths[*quantity.level];
      return (length ? *length : length.emplace(Length{{0, Length::longest}})).range;
    }
    if (quantity.column && *quantity.column >= constraint.columns.size())
      constraint.columns.resize(*quantity.column + 1);
    auto& range = quantity.column ? constraint.columns[*quantity.column] : constraint.integers;
    return range ? *range : range.emplace(integers_of(Scalar::int64));
  }

  void gather_bounds(std::size_t parameter) {
    std::vector<Quantity> with_least;
    std::erase_if(all_[parameter].relations, [&](const Relation& relation) {
      if (relation.right || relation.op == Operator::unequal ||
          relation.op == Operator::multiple_of)
        return false;
      auto& range = range_of(relation.left);
      if (relation.op != Operator::at_least) range.most = std::min(range.most, relation.offset);
      if (relation.op != Operator::at_most) range.least = std::max(range.least, relation.offset);
      if (relation.op != Operator::at_most) with_least.push_back(relation.left);
      return true;
    });
    // An empty input is given only where the page says or shows so.
    const auto type = type_of(parameter);
    for (int level = 0; level < (all_[parameter].choices.empty() ? type.levels() : type.depth);
         ++level) {
      const Quantity length{parameter, level};
      if (std::ranges::count(with_least, length) == 0)
        range_of(length).least =
            std::min<std::int64_t>(1, facts_.seen(length).value_or(Integers{}).least);
    }
  }

  /// All that need a range: the lengths first, since they bound indexes.
  [[nodiscard]] std::vector<Quantity> needed_quantities() const {
    std::vector<Quantity> needed;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      for (std::size_t level = 0; level < all_[i].lengths.size(); ++level) {
        if (all_[i].lengths[level]) needed.push_back({i, level});
      }
    }
    const Bounds bounds(signature_, all_);
    for (std::size_t i = 0; i < all_.size(); ++i) {
      if (!type_of(i).is_integer()) continue;
      const auto depth = type_of(i).depth;
      const auto row = depth > 0 ? bounds.of({i, depth - 1}) : Integers{};
      const bool by_columns = row.least == row.most && row.most <= 32 && !all_[i].integers &&
                              bounds.has_column({i, std::nullopt, 0});
      if (!by_columns) needed.push_back({i});
      for (std::int64_t column = 0; column < (by_columns ? row.most : std::ssize(all_[i].columns));
           ++column) {
        if (by_columns || all_[i].columns[column]) needed.push_back({i, std::nullopt, column});
      }
    }
    return needed;
  }

  static std::pair<bool, bool> open_ends(const Quantity& quantity, Integers range) {
    if (quantity.level) return {false, range.most > open_length};
    return {range.least<-open_integer, range.most> open_integer};
  }

  void close_ends(const Quantity& quantity, Integers implied) {
    auto& range = range_of(quantity);
    const auto [low, high] = open_ends(quantity, range);
    if (low) range.least = implied.least;
    if (high) range.most = std::max(implied.most, range.least);
  }

  void assume_ends(const Quantity& quantity) {
    if (open_ends(quantity, range_of(quantity)) == std::pair(false, false)) return;
    const auto* key = quantity.column ? "columns" : "range";
    facts_.assume(quantity.parameter, quantity.level ? "lengths" : key);
    close_ends(quantity, Bounds(signature_, all_).of(quantity));
    auto& range = range_of(quantity);
    const auto [low, high] = open_ends(quantity, range);
    const auto shown = facts_.seen(quantity).value_or(Integers{1, 1});
    const bool is_row = quantity.level > 0U && shown.least == shown.most;
    const bool is_doubtful =
        low && high &&
        (type_of(quantity.parameter).depth == 0 || may_be_a_position(quantity, facts_));
    if (low) range.least = std::min({shown.least, range.most, high ? shown.least : 1});
    if (high)
      range.most = std::max(
          {shown.most, range.least, is_doubtful || quantity.level ? shown.most : modest_reach});
    if (high && is_row) range.least = range.most;
    // A short example says little about how long an input may be.
    if (high && quantity.level == 0U && shown.least < shown.most)
      range.most = std::max(range.most, modest_reach / 5);
    if (is_doubtful)
      gaps_.push_back(fmt::format("The page gives no range for {}.", spell(quantity, signature_)));
  }

  void assume_letters(std::size_t parameter) {
    auto& constraint = all_[parameter];
    if (type_of(parameter).scalar != Scalar::string || !constraint.alphabet.empty() ||
        !constraint.choices.empty())
      return;
    constraint.alphabet = letters_like(facts_.example_strings(parameter));
    if (constraint.alphabet.empty()) constraint.alphabet = letters_like({"a"});
    facts_.assume(parameter, "alphabet");
    // Letters or digits among other signs suggest a format, such as "12:30" or "Enter id".
    const auto plain = std::ranges::count_if(constraint.alphabet, [](const std::string& letter) {
      return std::isalnum(static_cast<unsigned char>(letter[0])) != 0;
    });
    const bool has_length = std::ranges::count(constraint.assumed, "lengths") == 0;
    if ((plain > 0 && plain < std::ssize(constraint.alphabet)) || !has_length)
      gaps_.push_back(fmt::format("The page does not say which strings {} holds.",
                                  signature_.parameters[parameter].name));
  }

  void assume_reals(std::size_t parameter) {
    auto& reals = all_[parameter].reals;
    const auto limit = static_cast<double>(open_integer);
    const auto stated = reals.value_or(Range<double>{-2 * limit, 2 * limit});
    if (type_of(parameter).scalar != Scalar::real || (stated.least > -limit && stated.most < limit))
      return;
    const auto start = std::clamp(0.0, stated.least, stated.most);
    Range<double> shown{start, start};
    for (const auto& example : *facts_.examples) collect_reals(example.input->at(parameter), shown);
    reals = {stated.least > -limit ? stated.least : shown.least,
             stated.most < limit ? stated.most : shown.most};
    facts_.assume(parameter, "range");
    gaps_.push_back(
        fmt::format("The page gives no range for {}.", signature_.parameters[parameter].name));
  }

  /// Writes `len(b) == n` as the length "n".
  void name_equal_lengths(std::size_t parameter) {
    auto& constraint = all_[parameter];
    if (!constraint.assumed.empty()) return;
    std::erase_if(constraint.relations, [&](const Relation& relation) {
      const auto& [left, op, right, offset, remainder] = relation;
      if (op != Operator::equal || offset != 0 || !left.level || !right ||
          right->parameter >= parameter || *right != size_of(signature_, right->parameter))
        return false;
      auto& length = constraint.lengths[*left.level];
      const auto& source = all_[right->parameter].lengths;
      if (!length || length->same_as || length->range.least == length->range.most ||
          (!source.empty() && source[0].value_or(Length{}).same_as))
        return false;
      auto& range = range_of(*right);
      range = {std::max(range.least, length->range.least),
               std::min(range.most, length->range.most)};
      length = Length{.same_as = right->parameter};
      return true;
    });
  }

  Facts& facts_;
  const Signature& signature_;
  std::vector<Constraint>& all_;
  Words gaps_;
};

}  // namespace

Words complete_constraints(Facts& facts) { return Completer(facts).complete(); }

}  // namespace judge
