// Replace every word with its digit, and read the number. O(n^2) time for at most 50 characters.
#include <string>
#include <vector>

using namespace std;

int solution(string s) {
  const vector<string> words{"zero", "one", "two",   "three", "four",
                             "five", "six", "seven", "eight", "nine"};
  for (int digit = 0; digit < 10; ++digit) {
    const string& word = words[digit];
    for (auto place = s.find(word); place != string::npos; place = s.find(word))
      s.replace(place, word.size(), to_string(digit));
  }
  return stoi(s);
}
