// judge-expect: TLE
// Holds every applicant against every query. O(nq) time.
#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

using namespace std;

struct Entry {
  vector<string> choices;
  int score = 0;
};

Entry parse(const string& line) {
  istringstream words(line);
  Entry entry;
  for (string word; entry.choices.size() < 4 && words >> word;)
    if (word != "and") entry.choices.push_back(word);
  words >> entry.score;
  return entry;
}

vector<int> solution(vector<string> info, vector<string> query) {
  vector<Entry> applicants(info.size());
  transform(info.begin(), info.end(), applicants.begin(), parse);
  const auto fits = [](const string& asked, const string& chosen) {
    return asked == "-" || asked == chosen;
  };
  vector<int> counts;
  for (const string& line : query) {
    const Entry wanted = parse(line);
    int count = 0;
    for (const Entry& applicant : applicants)
      if (equal(wanted.choices.begin(), wanted.choices.end(), applicant.choices.begin(), fits) &&
          applicant.score >= wanted.score)
        ++count;
    counts.push_back(count);
  }
  return counts;
}
