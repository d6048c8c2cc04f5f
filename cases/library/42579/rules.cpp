// There are fewer than 100 genres, and no two have the same total.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {
namespace {

map<string, long long> totals_of(const vector<string>& genres, const vector<int>& plays) {
  map<string, long long> totals;
  for (int song = 0; song < ssize(genres); ++song) totals[genres[song]] += plays[song];
  return totals;
}

}  // namespace

string validate(const vector<string>& genres, const vector<int>& plays) {
  if (genres.size() != plays.size()) return say("genres and plays must have the same length");
  const auto totals = totals_of(genres, plays);
  if (totals.size() >= 100) return say("there must be fewer than 100 genres");
  set<long long> seen;
  for (const auto& [genre, total] : totals)
    if (!seen.insert(total).second) return say("two genres have {count} plays in all", total);
  return "";
}

tuple<vector<string>, vector<int>> generate(judge::Random& random, int size) {
  const int most_plays = array{3, 1000, 90'000}[random.below(3)];
  const int songs = min(size, 10'000);
  vector<string> names(random.between(1, min(songs, 99)));
  for (string& name : names)
    for (auto left = random.between(1, 10); left > 0; --left)
      name += static_cast<char>(random.between('a', 'z'));
  if (songs > 100) names[0].resize(10, 'a');
  vector<string> genres;
  vector<int> plays;
  while (ssize(genres) < songs) {
    genres.push_back(names[random.below(names.size())]);
    plays.push_back(random.between(1, most_plays));
  }
  set<long long> seen;
  for (auto [genre, total] : totals_of(genres, plays)) {
    const auto song = ranges::find(genres, genre) - genres.begin();
    for (; !seen.insert(total).second; ++total) ++plays[song];
  }
  return {genres, plays};
}

}  // namespace rules
