// Keep the cached names in order of their last use. A name that is used moves to the back, and the
// front goes when there are too many. O(n * cacheSize) time.
#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

using namespace std;

int solution(int cacheSize, vector<string> cities) {
  vector<string> cache;
  int time = 0;
  for (string& city : cities) {
    for (char& letter : city) letter = static_cast<char>(tolower(letter));
    const auto place = find(cache.begin(), cache.end(), city);
    time += place == cache.end() ? 5 : 1;
    if (place != cache.end()) cache.erase(place);
    cache.push_back(city);
    if (static_cast<int>(cache.size()) > cacheSize) cache.erase(cache.begin());
  }
  return time;
}
