// A string of free letters, or one of some words: `alphabet`, `choices` and `leading_zero`.
#include <algorithm>

#include "inputs/drawing.hpp"
#include "inputs/nodes/choices.hpp"
#include "inputs/ordering.hpp"

namespace judge {
namespace {

class TextNode : public Node {
 public:
  explicit TextNode(NodeReading& reading) : Node(reading), choices_(reading) {
    const bool is_free = choices_.values().empty();
    auto& count = reading.length(is_free ? NodeReading::Need::needed : NodeReading::Need::optional);
    set_length(count);
    count.sets_size &= is_free;
    count.site.alphabet = alphabet_ = &reading.alphabet();
    assumes_alphabet_ = reading.is_assumed("alphabet");
    if (is_free && alphabet_->size() == 0) reading.lacks("alphabet");

    zero_rule_ = static_cast<ZeroRule>(reading.word("leading_zero", {"alone", "never"}));
    assumes_zero_rule_ = reading.is_assumed("leading_zero");
    if (zero_rule_ != ZeroRule::none)
      reading.describe("leading_zero", say("{name} has no leading zero", reading.subject()));
    ordering_ = Ordering(reading, nullptr);
    if (ordering_.is_distinct() && alphabet_->size() > 0)
      count.reach.most = std::min(count.reach.most, alphabet_->size());
    if (!reading.is_outermost()) return;
    reading.outline().has_free_items = is_free;
    reading.outline().can_be_rearranged = is_free && can_be_rearranged();
  }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    return choices_.values().empty() ? letter * length()->at_size(size) : 1;
  }

  [[nodiscard]] double variety(const Bounds& bounds,
                               std::optional<std::size_t> column) const override {
    if (!choices_.values().empty()) return static_cast<double>(choices_.values().size());
    double strings = 1;
    for (auto i = column ? 1 : std::min<std::int64_t>(length()->most(bounds), 32); i > 0; --i)
      strings = std::min(strings * static_cast<double>(alphabet_->size()), 1e9);
    return strings;
  }

  [[nodiscard]] Integers widths() const override {
    if (choices_.binds()) {
      const auto size = [](const Value& word) { return std::ssize(word.get<std::string>()); };
      return {size(*std::ranges::min_element(choices_.values(), {}, size)),
              size(*std::ranges::max_element(choices_.values(), {}, size))};
    }
    if (length()->is_assumed) return Node::widths();
    const bool is_ascii = alphabet_->size() > 0 && alphabet_->is_ascii() && !assumes_alphabet_;
    return {length()->fixed.least, length()->fixed.most * (is_ascii ? 1 : 4)};
  }

 private:
  /// `alone` lets "0" be the only string that begins with 0.
  enum class ZeroRule : std::uint8_t { none, alone, never };

  [[nodiscard]] bool can_be_rearranged() const {
    return zero_rule_ == ZeroRule::none && !ordering_.is_sorted();
  }

  [[nodiscard]] bool lets_zero_lead(std::size_t count) const {
    return zero_rule_ == ZeroRule::none || (zero_rule_ == ZeroRule::alone && count == 1);
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    if (auto cause = choices_.check(value, scope)) return cause;
    const auto& text = value.get<std::string>();
    if (text.starts_with('0') && !lets_zero_lead(text.size()) &&
        (scope.heeds_assumptions || !assumes_zero_rule_))
      return scope.cause([&] {
        return say("{name} is {value}, but must not begin with 0", scope.name(), preview(value));
      });
    if (alphabet_->size() > 0 && (scope.heeds_assumptions || !assumes_alphabet_)) {
      if (const auto stranger = alphabet_->stranger_in(text))
        return scope.cause([&, letter = *stranger] {
          return say("{name} has {letter}, which is not in its alphabet", scope.name(),
                     quote(letter));
        });
    }
    if (!ordering_.is_distinct() && !ordering_.is_sorted()) return std::nullopt;
    List letters;
    for (auto& letter : characters(text)) letters.push_back({std::move(letter)});
    return ordering_.check(letters, scope);
  }

  void arrange(Letters& letters, Arrangement arrangement) const {
    if (arrangement == Arrangement::palindrome && !ordering_.is_distinct())
      std::copy_n(letters.begin(), letters.size() / 2, letters.rbegin());
    if (arrangement != Arrangement::sorted && arrangement != Arrangement::reversed) return;
    std::ranges::sort(letters, {}, [&](auto letter) -> auto& { return (*alphabet_)[letter]; });
    if (arrangement == Arrangement::reversed) std::ranges::reverse(letters);
  }

  /// Moves on from a letter that is not allowed where it stands.
  void mend(Letters& letters) const {
    const auto size = static_cast<std::int32_t>(alphabet_->size());
    if (!letters.empty() && !lets_zero_lead(letters.size()) && (*alphabet_)[letters[0]] == "0")
      letters[0] = (letters[0] + 1) % size;
    if (ordering_.is_distinct() && std::ssize(letters) <= size) {
      std::vector<bool> is_used(size);
      for (auto& letter : letters) {
        while (is_used[letter]) letter = (letter + 1) % size;
        is_used[letter] = true;
      }
    }
    arrange(letters, ordering_.arrangement());
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const auto& site = length()->site;
    if (const auto& words = choices_.values(); !words.empty()) {
      made = words[drawing.option(site, std::ssize(words), spot)];
      return;
    }
    auto& tape = drawing.tape;
    const Tape::Group whole(tape);
    auto& letters = drawing.letters;
    letters.resize(drawing.length(*length()));
    if (!tape.replays()) {
      drawing.picker->spell(site, spot, letters);
      if (can_be_rearranged()) arrange(letters, drawing.picker->arrangement(site));
    }
    const Tape::Group each(tape);
    for (auto& letter : letters)
      letter =
          static_cast<std::int32_t>(tape.pick(0, alphabet_->size() - 1, [&] { return letter; }));
    mend(letters);
    auto& text = made.data.emplace<std::string>();
    for (const auto letter : letters) text += (*alphabet_)[letter];
  }

  Choosing choices_;
  const Alphabet* alphabet_ = nullptr;
  ZeroRule zero_rule_ = ZeroRule::none;
  bool assumes_alphabet_ = false;
  bool assumes_zero_rule_ = false;
  Ordering ordering_;
};

}  // namespace

NodePointer read_text_node(NodeReading& reading) {
  return reading.type().scalar == Scalar::string ? std::make_unique<TextNode>(reading) : nullptr;
}

}  // namespace judge
