// A string of repeated pieces, as in "1+20*3": `pieces`, `count` and `separator`.
#include <algorithm>
#include <map>

#include "inputs/drawing.hpp"
#include "inputs/reading.hpp"
#include "inputs/validity.hpp"

namespace judge {
namespace {

class PiecesNode : public Node {
 public:
  explicit PiecesNode(NodeReading& reading)
      : Node(reading),
        count_(reading.span({"count",
                             say("the pieces of {name}", reading.name()),
                             {0, greatest_length},
                             [] { return say("a number or [least, most]"); }},
                            reading.find("count"))) {
    const auto& letters = reading.length(NodeReading::Need::only_checked);
    filter_by_length(letters);
    if (!count_.is_stated && !letters.is_stated) reading.lacks("count");
    count_.site.is_count = count_.sets_size = true;
    reading.set_distinct(false);
    piece_ = reading.own_node("pieces", *reading.find("pieces"), type(),
                              say("a piece of {name}", reading.name()));
    if (const auto* stated = reading.find("separator")) {
      const Value word{Object{{.key = "choices", .value = {List{*stated}}}}};
      separator_ =
          reading.own_node("separator", stated->as<std::string>() != nullptr ? word : *stated,
                           type(), say("a separator in {name}", reading.name()));
    }
    count_.reach.most =
        std::max(count_.reach.least, std::min(count_.reach.most, letters.fixed.most));
    if (!count_.is_stated && letters.fixed.least > 0) count_.reach.least = 1;
  }

  [[nodiscard]] double weight(std::int64_t size, double letter) const override {
    return count_.at_size(size) *
           (piece_->weight(size, letter) + (separator_ ? separator_->weight(size, letter) : 0));
  }

 private:
  /// For each place that can be reached, the fewest and the most pieces before it.
  using Places = std::map<std::int64_t, Integers>;

  /// Notes in `ends` where a string of the node that begins at `start` can end.
  static void note_ends(const Node& node, const std::string& text, std::int64_t start,
                        Integers counts, Places& ends, Scope& scope) {
    const auto widths = node.widths().within({1, std::ssize(text) - start});
    for (auto width = widths.least; width <= widths.most; ++width) {
      scope.spend(1 + (width / 8));
      if (node.check({text.substr(start, width)}, scope)) continue;
      auto& known = ends.try_emplace(start + width, counts).first->second;
      known = {std::min(known.least, counts.least), std::max(known.most, counts.most)};
    }
  }

  [[nodiscard]] Cause breach(const Value& value, Scope& scope) const override {
    const auto& text = value.get<std::string>();
    std::optional<Integers> counts;
    if (text.empty()) counts = {0, 0};
    std::int64_t furthest = 0;
    Places starts{{0, {0, 0}}};
    Places ends;
    while (!starts.empty() || !ends.empty()) {
      const Setting quiet(scope.is_quiet, true);
      const bool is_start =
          ends.empty() || (!starts.empty() && starts.begin()->first < ends.begin()->first);
      auto& places = is_start ? starts : ends;
      const auto [at, before] = *places.begin();
      places.erase(places.begin());
      furthest = at;
      if (!is_start && at == std::ssize(text)) counts = before;
      if (is_start || !separator_) {
        note_ends(*piece_, text, at, {before.least + 1, before.most + 1}, ends, scope);
      } else {
        note_ends(*separator_, text, at, before, starts, scope);
      }
    }
    if (!counts)
      return scope.cause([&] {
        return say_n(length_of({text.substr(0, furthest)}),
                     "{name} is {value}, but must be made of its pieces; they fit no further than "
                     "{count} character",
                     "{name} is {value}, but must be made of its pieces; they fit no further than "
                     "{count} characters",
                     scope.name(), preview(value));
      });
    const auto allowed = count_.allowed(scope);
    if (!allowed.within(*counts).is_empty()) return std::nullopt;
    const auto found = counts->least;
    return scope.cause([&] {
      return say_n(found, "{name} has {count} piece, but must have {range}",
                   "{name} has {count} pieces, but must have {range}", scope.name(),
                   spell_range(allowed));
    });
  }

  void make(Drawing& drawing, Spot spot, Value& made) const override {
    const Tape::Group whole(drawing.tape);
    const auto count = drawing.length(count_);
    const Tape::Group each(drawing.tape);
    auto room = length()->allowed(drawing.scope).most;
    std::string text;
    for (std::int64_t i = 0; i < count; ++i) {
      const Tape::Group group(drawing.tape);
      Value piece;
      Value separator{std::string()};
      piece_->draw(drawing, spot.inner(i), piece);
      if (i > 0 && separator_) separator_->draw(drawing, spot.inner(i), separator);
      room -= length_of(piece) + length_of(separator);
      if (room < 0 && i >= count_.reach.least) break;
      text.append(separator.get<std::string>()).append(piece.get<std::string>());
    }
    made.data = std::move(text);
  }

  Span& count_;
  NodePointer piece_;
  NodePointer separator_;  ///< Null if there is none.
};

}  // namespace

NodePointer read_pieces_node(NodeReading& reading) {
  if (reading.type() != Type{Scalar::string} || !reading.is_kind("pieces")) return nullptr;
  return std::make_unique<PiecesNode>(reading);
}

}  // namespace judge
