// Sorts by the head in lower case, then the number, then the place in the input. O(n log n).
#include <algorithm>
#include <cctype>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

vector<string> solution(vector<string> files) {
  vector<tuple<string, int, size_t>> keys;
  keys.reserve(files.size());
  for (size_t i = 0; i < files.size(); ++i) {
    const size_t digit = files[i].find_first_of("0123456789");
    string head = files[i].substr(0, digit);
    for (char& letter : head) letter = static_cast<char>(tolower(letter));
    keys.emplace_back(head, stoi(files[i].substr(digit, 5)), i);
  }
  sort(keys.begin(), keys.end());
  vector<string> ordered;
  ordered.reserve(keys.size());
  for (const auto& [head, number, place] : keys) ordered.push_back(files[place]);
  return ordered;
}
