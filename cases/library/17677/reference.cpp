// Sorts each string's letter pairs and intersects the two lists; the union is what both hold, less
// the intersection. O(n log n).
#include <algorithm>
#include <cctype>
#include <iterator>
#include <string>
#include <vector>

using namespace std;

vector<int> letter_pairs(const string& text) {
  vector<int> pairs;
  for (size_t i = 1; i < text.size(); ++i) {
    if (isalpha(text[i - 1]) && isalpha(text[i])) {
      pairs.push_back(tolower(text[i - 1]) * 128 + tolower(text[i]));
    }
  }
  sort(pairs.begin(), pairs.end());
  return pairs;
}

int solution(string str1, string str2) {
  const int scale = 65536;
  const vector<int> a = letter_pairs(str1);
  const vector<int> b = letter_pairs(str2);
  vector<int> shared;
  set_intersection(a.begin(), a.end(), b.begin(), b.end(), back_inserter(shared));
  const size_t all = a.size() + b.size() - shared.size();
  return all == 0 ? scale : static_cast<int>(shared.size() * scale / all);
}
