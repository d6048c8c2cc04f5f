#include <algorithm>

#include "inputs/shrink_steps.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

struct Run {
  std::int64_t start = 0;
  std::int64_t count = 0;
};
/// Runs that go at once, the last first.
using Cut = std::vector<Run>;
using TakeCut = std::function<bool(const Cut&)>;

/// Lengths and integers that go down together.
struct Axis {
  std::vector<Quantity> members;
  std::int64_t length = 0;
  std::int64_t spare = 0;  ///< How much can go.

  [[nodiscard]] bool has(const Quantity& quantity) const {
    return std::ranges::count(members, quantity) > 0;
  }
};

template <class Items>
void erase_run(Items& items, Run run) {
  // Of tied lengths one may be shorter, as with the n - 1 edges of a tree.
  const auto count = std::min<std::int64_t>(run.count, std::ssize(items));
  const auto first = items.begin() + std::min(run.start, std::ssize(items) - count);
  items.erase(first, first + count);
}

void cut_at_level(Value& value, std::size_t level, Run run) {
  if (auto* list = std::get_if<List>(&value.data)) {
    if (level == 0) return erase_run(*list, run);
    for (auto& item : *list) cut_at_level(item, level - 1, run);
  } else if (auto* text = std::get_if<std::string>(&value.data)) {
    if (length_of(value) == std::ssize(*text)) return erase_run(*text, run);
    auto letters = characters(*text);
    erase_run(letters, run);
    *text = join(letters, "");
  } else {
    value.data = value.get<std::int64_t>() - run.count;
  }
}

/// Round 0 cuts all that can go; later ones halves, quarters and so on. The round after those
/// tries every run and every two items of a short sequence.
bool offer_round(std::int64_t length, std::int64_t spare, int round, const TakeCut& take) {
  if (spare <= 0) return false;
  if (const auto count = spare >> round; count > 0) {
    for (std::int64_t start = 0; start < length; start += count) {
      if (take({{std::min(start, length - count), count}})) return true;
    }
    return false;
  }
  if (spare >> (round - 1) == 0 || spare < 2 || length > std::int64_t{few_enough_for_pairs})
    return false;
  for (std::int64_t first = 0; first < length; ++first) {
    for (auto last = first + 1; last < length; ++last) {
      if (take({{last, 1}, {first, 1}})) return true;
      if (last - first < spare && take({{first, last - first + 1}})) return true;
    }
  }
  return false;
}

class Cutter {
 public:
  explicit Cutter(const Shrinking& shrinking)
      : it_(shrinking), relations_(relations_of(it_.problem.signature, it_.problem.constraints)) {}

  [[nodiscard]] bool offer() const {
    const auto axes = find_axes();
    for (int round = 0; 2 * Length::longest >> round > 0; ++round) {
      for (const auto& axis : axes) {
        const auto take = [&](const Cut& cut) { return offer_cut(axis, cut); };
        if (offer_round(axis.length, axis.spare, round, take)) return true;
      }
    }
    auto draft = it_.input;
    for (std::size_t i = 0; i < draft.size(); ++i) {
      if (offer_inner_cuts(draft, draft[i], {i, 0})) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] Axis measured(std::vector<Quantity> members) const {
    Axis axis{std::move(members), 0, Length::longest};
    for (const auto& member : axis.members) {
      std::int64_t longest = 0;
      for (const auto& value : values_of(member, it_.input))
        longest = std::max(longest, value.value_or(0));
      axis.length = std::max(axis.length, longest);
      axis.spare =
          std::min(axis.spare, longest - std::max<std::int64_t>(it_.bounds.of(member).least, 0));
    }
    return axis;
  }

  [[nodiscard]] Axis tied_to(const Quantity& start) const {
    Axis axis{{start}};
    for (std::size_t i = 0; i < axis.members.size(); ++i) {
      for (const auto& [left, op, right, offset, remainder] : relations_) {
        if (op != Operator::equal || !right || !can_be_cut(left) || !can_be_cut(*right)) continue;
        if (left == axis.members[i] && !axis.has(*right)) axis.members.push_back(*right);
        if (*right == axis.members[i] && !axis.has(left)) axis.members.push_back(left);
      }
    }
    return measured(axis.members);
  }

  [[nodiscard]] bool can_be_cut(const Quantity& quantity) const {
    return quantity.level || it_.problem.signature.parameters[quantity.parameter].type.depth == 0;
  }

  [[nodiscard]] std::vector<Axis> find_axes() const {
    std::vector<Axis> axes;
    const auto add = [&](const Quantity& quantity) {
      if (std::ranges::none_of(axes, [&](const Axis& axis) { return axis.has(quantity); }))
        axes.push_back(tied_to(quantity));
    };
    for (std::size_t i = 0; i < it_.input.size(); ++i) {
      const auto type = it_.problem.signature.parameters[i].type;
      const auto levels = it_.problem.constraints[i].choices.empty() ? type.levels() : type.depth;
      for (int level = 0; level < levels; ++level) add({i, level});
    }
    // Arguments that are equally long may have to stay so, though no constraint says it.
    for (std::size_t first = 0, count = axes.size(); first < count; ++first) {
      for (auto second = first + 1; second < count; ++second) {
        if (axes[first].length != axes[second].length) continue;
        auto members = axes[first].members;
        members.insert(members.end(), axes[second].members.begin(), axes[second].members.end());
        axes.push_back(measured(members));
      }
    }
    // A small integer that bounds a vector's, as a graph's n does, is cut by renumbering them.
    for (const auto& [left, op, right, offset, remainder] : relations_) {
      if (op == Operator::at_most && right && !right->level && can_be_cut(*right) &&
          !can_be_cut(left) && length_of(it_.input[right->parameter]) <= 100)
        add(*right);
    }
    return axes;
  }

  /// Integers that the axis bounds are positions on it, and move up with their items.
  bool renumber(List& input, const Axis& axis, const Cut& cut) const {
    std::vector<std::pair<Quantity, std::int64_t>> positions;
    for (const auto& [left, op, right, offset, remainder] : relations_) {
      if (op == Operator::at_most && right && axis.has(*right) && !left.level)
        positions.emplace_back(left, offset);
      if (op == Operator::at_least && right && axis.has(left) && !right->level)
        positions.emplace_back(*right, -offset);
    }
    // A column that is at most a position is one too.
    for (const auto& [left, op, right, offset, remainder] : relations_) {
      const auto above = std::ranges::find(
          positions, right, [](const auto& each) { return std::optional(each.first); });
      if (op == Operator::at_most && !left.level && above != positions.end() &&
          std::ranges::count(positions, left, [](const auto& each) { return each.first; }) == 0)
        positions.emplace_back(left, std::int64_t{above->second});
    }
    for (const auto& position : positions) {
      const auto least = it_.bounds.of(position.first).least;
      for_each_scalar(input[position.first.parameter], [&](Value& value, std::size_t column) {
        if (position.first.column.value_or(column) != column) return;
        auto& integer = std::get<std::int64_t>(value.data);
        for (const auto [start, count] : cut) {
          const auto before = __int128{integer} - position.second - start;
          integer = std::max(
              least, integer - static_cast<std::int64_t>(std::clamp<__int128>(before, 0, count)));
        }
      });
    }
    return !positions.empty();
  }

  [[nodiscard]] bool offer_cut(const Axis& axis, const Cut& cut) const {
    auto smaller = it_.input;
    for (const auto& member : axis.members) {
      for (const auto run : cut)
        cut_at_level(smaller[member.parameter], member.level.value_or(0), run);
    }
    return it_.take(smaller) || (renumber(smaller, axis, cut) && it_.take(smaller));
  }

  static void find_copies(Value& within, const Value& wanted, std::vector<Value*>& copies) {
    if (are_equal(within, wanted)) return copies.push_back(&within);
    if (auto* list = std::get_if<List>(&within.data)) {
      for (auto& item : *list) find_copies(item, wanted, copies);
    }
  }

  [[nodiscard]] bool offer_cuts_of(const List& draft, const std::vector<Value*>& places,
                                   std::int64_t least) const {
    const auto length = length_of(*places.front());
    const auto take = [&](const Cut& cut) {
      List whole;
      for (auto* place : places) {
        whole.push_back(*place);
        for (const auto run : cut) cut_at_level(*place, 0, run);
      }
      if (it_.take(draft)) return true;
      for (std::size_t i = 0; i < places.size(); ++i) *places[i] = std::move(whole[i]);
      return false;
    };
    for (int round = 0; 2 * length >> round > 0; ++round) {
      if (offer_round(length, length - least, round, take)) return true;
    }
    return false;
  }

  /// Cuts one row or string of `value`: with all that equal it, and alone.
  bool offer_inner_cuts(List& draft, Value& value, Quantity length) const {
    const auto& constraints = it_.problem.constraints;
    const auto level = length.level.value_or(0);
    const bool is_text = value.as<std::string>() != nullptr;
    if (is_text ? !constraints[length.parameter].choices.empty() : value.as<List>() == nullptr)
      return false;
    const auto least = it_.bounds.of(length).least;
    if (length_of(value) > least && (level > 0 || is_text)) {
      std::vector<Value*> copies;
      for (auto& argument : draft) find_copies(argument, value, copies);
      if (copies.size() > 1 && offer_cuts_of(draft, copies, least)) return true;
      if (!is_single(length, it_.problem.signature, constraints) &&
          offer_cuts_of(draft, {&value}, least))
        return true;
    }
    for (std::int64_t i = 0; !is_text && i < length_of(value); ++i) {
      if (offer_inner_cuts(draft, std::get<List>(value.data)[i], {length.parameter, level + 1}))
        return true;
    }
    return false;
  }

  const Shrinking& it_;
  std::vector<Relation> relations_;
};

}  // namespace

bool offer_cuts(const Shrinking& shrinking) { return Cutter(shrinking).offer(); }

}  // namespace judge
