#include <algorithm>
#include <cmath>
#include <map>

#include "inputs/draw.hpp"
#include "inputs/shrink_steps.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

/// What a number, a truth value or a choice may become, the simplest first.
List plainer_than(const Value& value, const Constraint& constraint) {
  List plainer;
  if (const auto* real = value.as<double>()) {
    const auto add = [&](double next) {
      if (std::abs(next) < std::abs(*real)) plainer.push_back({next});
    };
    add(simplest(constraint.reals.value_or(Range<double>{})));
    for (int halvings = 1; std::abs(std::ldexp(*real, -halvings)) >= 0.5; ++halvings)
      add(std::trunc(*real - std::ldexp(*real, -halvings)));
    add(std::trunc(*real));
  }
  if (value.as<bool>() != nullptr && value.get<bool>()) plainer.push_back({false});
  for (const auto& choice : constraint.choices) {
    if (std::is_lt(compare_size({choice}, {value}))) plainer.push_back(choice);
  }
  return plainer;
}

class Simplifier {
 public:
  explicit Simplifier(const Shrinking& shrinking) : it_(shrinking), draft_(shrinking.input) {
    for (std::size_t i = 0; i < draft_.size(); ++i) {
      const auto& constraint = it_.problem.constraints[i];
      for_each_scalar(draft_[i], [&](Value& value, std::size_t) {
        const auto* text = value.as<std::string>();
        if (text != nullptr && constraint.choices.empty()) {
          texts_.push_back({&value, letters_.size()});
          for (const auto& letter : characters(*text))
            letters_.push_back({letter, &constraint.alphabet});
          texts_.back().end = letters_.size();
        } else if (value.as<std::int64_t>() == nullptr || !constraint.choices.empty()) {
          others_.emplace_back(&value, &constraint);
        }
      });
    }
  }

  bool offer() {
    return offer_others() || offer_first_letters() || offer_renamings() || offer_single_letters();
  }

 private:
  struct Letter {
    std::string text;
    const Words* alphabet;

    /// A letter outside the alphabet comes last.
    [[nodiscard]] std::size_t rank() const { return rank_of(text); }
    [[nodiscard]] std::size_t rank_of(const std::string& other) const {
      return std::ranges::find(*alphabet, other) - alphabet->begin();
    }
  };
  struct Text {
    Value* value;
    std::size_t begin;  ///< In `letters_`.
    std::size_t end;
  };
  using Respelling = std::function<std::string(std::size_t position, const Letter&)>;

  /// With all that equal it, and alone.
  bool offer_in_place_of(Value& value, const Value& plainer) {
    const auto before = value;
    std::vector<Value*> copies;
    for (const auto& other : others_) {
      if (are_equal(*other.first, before)) copies.push_back(other.first);
    }
    for (auto* copy : copies) *copy = plainer;
    if (copies.size() > 1 && it_.take(draft_)) return true;
    for (auto* copy : copies) *copy = copy == &value ? plainer : before;
    if (it_.take(draft_)) return true;
    value = before;
    return false;
  }

  bool offer_others() {
    for (const auto& [value, constraint] : others_) {
      for (const auto& plainer : plainer_than(*value, *constraint)) {
        if (offer_in_place_of(*value, plainer)) return true;
      }
    }
    return false;
  }

  /// Offers it only if the first letter that changes becomes an earlier one.
  bool offer_respelled(const Respelling& respell) {
    std::size_t first = 0;
    while (first < letters_.size() && respell(first, letters_[first]) == letters_[first].text)
      ++first;
    if (first == letters_.size() ||
        letters_[first].rank_of(respell(first, letters_[first])) >= letters_[first].rank())
      return false;
    for (const auto& text : texts_) {
      std::string spelled;
      for (auto i = text.begin; i < text.end; ++i) spelled += respell(i, letters_[i]);
      text.value->data = std::move(spelled);
    }
    return it_.take(draft_);
  }

  bool offer_first_letters() {
    for (auto count = letters_.size(); count > 1; count /= 2) {
      for (std::size_t start = 0; start + count <= letters_.size(); start += count) {
        if (offer_respelled([&](std::size_t at, const Letter& letter) {
              const bool within = at >= start && at < start + count && !letter.alphabet->empty();
              return within ? letter.alphabet->front() : letter.text;
            }))
          return true;
      }
    }
    return false;
  }

  /// Changes a letter everywhere, so that equal strings stay equal.
  bool offer_renamings() {
    std::map<std::string, Letter> used;
    for (const auto& letter : letters_) used.emplace(letter.text, letter);
    for (const auto& entry : used) {
      const auto& from = entry.second;
      for (std::size_t rank = 0; rank < from.rank(); ++rank) {
        const auto& to = (*from.alphabet)[rank];
        const auto replaced = [&](std::size_t, const Letter& letter) {
          return letter.text == from.text ? to : letter.text;
        };
        const auto exchanged = [&](std::size_t at, const Letter& letter) {
          return letter.text == to ? from.text : replaced(at, letter);
        };
        if (offer_respelled(replaced) || (used.contains(to) && offer_respelled(exchanged)))
          return true;
      }
      // Neighbours in the alphabet stay neighbours.
      if (offer_respelled([&](std::size_t, const Letter& letter) {
            const auto rank = letter.rank();
            return rank > 0 && rank >= from.rank() ? (*letter.alphabet)[rank - 1] : letter.text;
          }))
        return true;
    }
    return false;
  }

  bool offer_single_letters() {
    for (std::size_t i = 0; i < letters_.size(); ++i) {
      for (std::size_t rank = 0; rank < letters_[i].rank(); ++rank) {
        if (offer_respelled([&](std::size_t at, const Letter& letter) {
              return at == i ? (*letter.alphabet)[rank] : letter.text;
            }))
          return true;
      }
    }
    return false;
  }

  const Shrinking& it_;
  List draft_;
  std::vector<Letter> letters_;  ///< Of all the strings, in order.
  std::vector<Text> texts_;
  std::vector<std::pair<Value*, const Constraint*>> others_;
};

}  // namespace

bool offer_plainer_values(const Shrinking& shrinking) { return Simplifier(shrinking).offer(); }

}  // namespace judge
