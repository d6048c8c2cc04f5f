// Turn each date into a count of days, with 28 in every month, and compare. O(n) time.
#include <map>
#include <string>
#include <vector>

using namespace std;

int days_in(const string& date) {
  return (stoi(date) * 12 + stoi(date.substr(5))) * 28 + stoi(date.substr(8));
}

vector<int> solution(string today, vector<string> terms, vector<string> privacies) {
  map<char, int> months;
  for (const string& term : terms) months[term[0]] = stoi(term.substr(2));
  vector<int> expired;
  for (int i = 0; i < static_cast<int>(privacies.size()); ++i)
    if (days_in(privacies[i]) + 28 * months[privacies[i].back()] <= days_in(today))
      expired.push_back(i + 1);
  return expired;
}
