// Random patterns match nobody, so each is made from a user of its own.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace rules {

tuple<vector<string>, vector<string>> generate(judge::Random& random, int size) {
  const bool largest = size == 8;
  const string_view letters =
      array{"ab", "ab1", "abcdefghijklmnopqrstuvwxyz0123456789"}[random.below(3)];
  const int longest = largest ? 8 : random.between(3, 8);
  const int shortest = largest || random.below(2) == 0 ? longest : 1;
  vector<string> user_id;
  for (int tries = 0; tries < 100 && ssize(user_id) < min(size, 8); ++tries) {
    string id(random.between(shortest, longest), ' ');
    for (char& letter : id) letter = letters[random.below(letters.size())];
    if (ranges::find(user_id, id) == user_id.end()) user_id.push_back(id);
  }
  vector<string> banned_id = user_id;
  for (int i = 1; i < ssize(banned_id); ++i) swap(banned_id[i], banned_id[random.between(0, i)]);
  if (!largest) banned_id.resize(random.between(1, ssize(user_id)));
  const auto stars_in_ten = random.between(3, 10);
  for (string& pattern : banned_id) {
    for (char& letter : pattern)
      if (random.between(1, 10) <= stars_in_ten) letter = '*';
    pattern[random.below(pattern.size())] = '*';
  }
  return {user_id, banned_id};
}

}  // namespace rules
