// The text lists one set for each beginning of a tuple of different numbers.
#include <algorithm>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace {

using Sets = vector<vector<int>>;

constexpr int most_elements = 500;
constexpr int greatest = 100000;

string written(const Sets& sets) {
  string text = "{";
  for (const auto& numbers : sets) {
    text += '{';
    for (const int number : numbers) text += to_string(number) + ',';
    text.back() = '}';
    text += ',';
  }
  text.back() = '}';
  return text;
}

/// Reads loosely; writing the result again shows whether the text was well formed.
Sets parsed(const string& text) {
  Sets sets;
  istringstream stream(text.substr(1));
  for (char sign = 0; stream >> sign && sign == '{'; stream >> sign) {
    sets.emplace_back();
    for (int number = 0; sign != '}' && stream >> number >> sign;) sets.back().push_back(number);
  }
  return sets;
}

template <class Item>
void mix(judge::Random& random, vector<Item>& items) {
  for (size_t i = 1; i < items.size(); ++i) swap(items[i], items[i - random.below(i + 1)]);
}

}  // namespace

namespace rules {

string validate(string s) {
  Sets sets = parsed(s);
  if (written(sets) != s) return say("the text is not a set of sets of numbers");
  if (sets.size() > most_elements) return say("the tuple has more than 500 elements");
  ranges::sort(sets, {}, [](const vector<int>& numbers) { return numbers.size(); });
  vector<int> before;
  for (auto& numbers : sets) {
    ranges::sort(numbers);
    if (numbers.size() != before.size() + 1 || !ranges::includes(numbers, before) ||
        ranges::adjacent_find(numbers) != numbers.end()) {
      return say("each set must add one new number to the next smaller set");
    }
    if (numbers.front() < 1 || numbers.back() > greatest)
      return say("a number is not from 1 to 100,000");
    before = numbers;
  }
  return "";
}

tuple<string> generate(judge::Random& random, int size) {
  const int count = min(size, most_elements);
  const bool small = size < most_elements && random.below(2) == 0;
  set<int> used;
  vector<int> elements;
  Sets sets;
  while (ssize(elements) < count) {
    const bool highest = !small && random.below(16) == 15;
    int element = highest ? greatest : random.between(1, small ? count + 20 : greatest);
    while (!used.insert(element).second) element = element % greatest + 1;
    elements.push_back(element);
    sets.push_back(elements);
    mix(random, sets.back());
  }
  mix(random, sets);
  return {written(sets)};
}

}  // namespace rules
