// An entry adds the minutes until 23:59 to its car, and an exit takes off those that were not
// used. The fee comes from each car's total. O(n log n).
#include <algorithm>
#include <map>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(vector<int> fees, vector<string> records) {
  const int closing = 23 * 60 + 59;
  map<string, int> parked;
  for (const string& record : records) {
    const int until_closing = closing - stoi(record.substr(0, 2)) * 60 - stoi(record.substr(3, 2));
    parked[record.substr(6, 4)] += record[11] == 'I' ? until_closing : -until_closing;
  }
  vector<int> charges;
  charges.reserve(parked.size());
  for (const auto& [car, minutes] : parked) {
    const int units = (max(minutes - fees[0], 0) + fees[2] - 1) / fees[2];
    charges.push_back(fees[1] + units * fees[3]);
  }
  return charges;
}
