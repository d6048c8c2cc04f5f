// Random brackets are almost never correct, so inputs start from a correct string.
#include <algorithm>
#include <cstdint>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <utility>

using namespace std;

namespace rules {
namespace {

enum class Style : uint8_t { nested, correct, flipped, swapped, rotated, any };

string correct(judge::Random& random, int pairs) {
  string s;
  int open = 0;
  while (ssize(s) < 2 * pairs) {
    const bool opens = open == 0 || (ssize(s) + open < 2 * pairs && random.below(2) == 0);
    s += opens ? '(' : ')';
    open += opens ? 1 : -1;
  }
  return s;
}

}  // namespace

tuple<string> generate(judge::Random& random, int size) {
  const auto style = static_cast<Style>(random.below(6));
  const int length = min(size, 100'000);
  if (style == Style::any) {
    string s;
    while (ssize(s) < length) s += "()"[random.below(2)];
    return {s};
  }
  const int pairs = (length + 1) / 2;
  string s =
      style == Style::nested ? string(pairs, '(') + string(pairs, ')') : correct(random, pairs);
  const auto place = random.below(s.size());
  if (style == Style::flipped) s[place] = s[place] == '(' ? ')' : '(';
  if (style == Style::swapped) swap(s[place], s[random.below(s.size())]);
  if (style == Style::rotated) ranges::rotate(s, s.begin() + place);
  return {s};
}

}  // namespace rules
