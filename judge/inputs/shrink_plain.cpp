// Gives an input that has no record the plainest one: a pick for each length, number and letter.
#include <algorithm>
#include <cmath>
#include <set>

#include "inputs/shrink.hpp"
#include "text/text.hpp"

namespace judge {
namespace {

/// Those of the input, and the earlier ones of their kind: "a" and "b" for "c".
void collect_letters(const List& list, std::set<std::string>& letters) {
  for (const auto& value : list) {
    if (const auto* inner = value.as<List>()) collect_letters(*inner, letters);
    const auto* text = value.as<std::string>();
    if (text == nullptr) continue;
    for (const auto& letter : characters(*text)) {
      if (!letters.insert(letter).second) continue;
      for (const std::string_view kind : {"az", "AZ", "09"}) {
        for (char other = kind[0]; letter[0] <= kind[1] && other < letter[0]; ++other)
          letters.emplace(1, other);
      }
    }
  }
}

/// Copies `original` through the tape. In a replay it is not read.
class Transcriber {
 public:
  /// `letters` is sorted, and has all of the original's.
  Transcriber(Tape tape, const Words& letters) : tape_(tape), letters_(letters) {}

  List input(const Signature& signature, const List& original) {
    List made;
    for (std::size_t i = 0; i < signature.parameters.size(); ++i)
      made.push_back(value(signature.parameters[i].type, original[i]));
    return made;
  }

 private:
  Value value(Type type, const Value& original) {
    if (type.depth > 0) return {list(type, original)};
    if (type.scalar == Scalar::string) return {text(original)};
    if (type.scalar == Scalar::real) return {real(original)};
    if (type.scalar == Scalar::boolean)
      return {tape_.pick(0, 1, [&] { return original.get<bool>() ? 1 : 0; }) == 1};
    const bool is_narrow = type.scalar == Scalar::int32;
    return {tape_.pick(is_narrow ? INT32_MIN : INT64_MIN, is_narrow ? INT32_MAX : INT64_MAX,
                       [&] { return original.get<std::int64_t>(); })};
  }

  List list(Type type, const Value& original) {
    const Tape::Group group(tape_);
    const auto length =
        tape_.pick(0, Tape::plain_length, [&] { return std::ssize(original.get<List>()); });
    List items;
    for (std::int64_t i = 0; i < length; ++i)
      items.push_back(value(type.element(), tape_.replays() ? original : original.get<List>()[i]));
    return items;
  }

  std::string text(const Value& original) {
    const Tape::Group group(tape_);
    const auto spelled = tape_.replays() ? Words{} : characters(original.get<std::string>());
    const auto length = tape_.pick(0, Tape::plain_length, [&] { return std::ssize(spelled); });
    std::string made;
    for (std::int64_t i = 0; i < length; ++i) {
      const auto index = tape_.pick(0, std::ssize(letters_) - 1, [&] {
        return std::ranges::lower_bound(letters_, spelled[i]) - letters_.begin();
      });
      if (!letters_.empty()) made += letters_[index];
    }
    return made;
  }

  /// The whole part, and millionths.
  double real(const Value& original) {
    constexpr std::int64_t most = 1LL << 62;
    constexpr std::int64_t million = 1'000'000;
    const Tape::Group group(tape_);
    const auto number =
        tape_.replays() ? 0 : std::clamp<double>(original.get<double>(), -most, most);
    const auto whole = tape_.pick(-most, most, [&] { return static_cast<std::int64_t>(number); });
    const auto part =
        tape_.pick(-million, million, [&] { return std::llround(std::fmod(number, 1) * million); });
    return ((static_cast<double>(whole) * million) + static_cast<double>(part)) / million;
  }

  Tape tape_;
  const Words& letters_;
};

}  // namespace

List shrink_plainly(const Signature& signature, const List& failing, const ShrinkGoal& goal) {
  std::set<std::string> found;
  collect_letters(failing, found);
  const Words letters(found.begin(), found.end());
  Drawn drawn{failing};
  Transcriber(Tape(drawn.record), letters).input(signature, failing);
  const auto replay = [&](const Record& played, Record& made) {
    return Transcriber(Tape(played, made), letters).input(signature, failing);
  };
  return shrink(std::move(drawn), replay, goal);
}

}  // namespace judge
