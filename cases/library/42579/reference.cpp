// Sort all songs by their genre's total, then by plays, then by number, and take the first two of
// each genre. O(n log n) time.
#include <algorithm>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

using namespace std;

vector<int> solution(vector<string> genres, vector<int> plays) {
  unordered_map<string, long long> totals;
  for (int song = 0; song < static_cast<int>(genres.size()); ++song)
    totals[genres[song]] += plays[song];
  vector<tuple<long long, int, int>> order;
  order.reserve(genres.size());
  for (int song = 0; song < static_cast<int>(genres.size()); ++song)
    order.emplace_back(-totals[genres[song]], -plays[song], song);
  sort(order.begin(), order.end());
  unordered_map<string, int> seen;
  vector<int> album;
  for (const auto& entry : order) {
    const int song = get<2>(entry);
    if (++seen[genres[song]] <= 2) album.push_back(song);
  }
  return album;
}
