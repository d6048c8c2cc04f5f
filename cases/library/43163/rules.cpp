// Random words are hardly ever one letter apart, so each new word is a change of an earlier one.
#include <algorithm>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {

tuple<string, string, vector<string>> generate(judge::Random& random, int size) {
  const int length = size >= 50 ? 10 : random.between(3, random.below(2) == 0 ? 4 : 10);
  const int count = min(size + 2, 50);
  const int letters = count > 20 ? random.between(5, 26) : random.between(4, 5);
  const int first_letter = 'a' + random.between(0, 26 - letters);
  const auto letter = [&] { return static_cast<char>(first_letter + random.below(letters)); };
  string begin(length, 'a');
  ranges::generate(begin, letter);
  vector<string> words{begin};
  const auto reach = random.between(1, count);
  while (ssize(words) < count + 2) {
    string word = words[words.size() - 1 - random.below(min<size_t>(reach, words.size()))];
    char& changed = word[random.below(length)];
    changed = letter();
    for (int tries = 0; ranges::count(words, word) > 0; ++tries) {
      char& bumped = tries < 26 ? changed : word[tries / 26 % length];
      bumped = static_cast<char>('a' + (bumped - 'a' + 1) % 26);
    }
    words.push_back(word);
  }
  const string target = words[words.size() - 1 - random.below(count)];
  // Dropping a word may cut the way, or take the target away.
  words.erase(words.begin() + random.between(1, count + 1));
  words.erase(random.below(8) == 7 ? words.end() - 1 : words.begin());
  for (size_t i = 1; i < words.size(); ++i) swap(words[i], words[i - random.below(i + 1)]);
  return {begin, target, words};
}

}  // namespace rules
