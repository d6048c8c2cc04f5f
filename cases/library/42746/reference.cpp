// Put a before b if a then b reads larger than b then a. Only the 1,001 possible values need
// sorting, each with its count. O(n) time.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

string solution(vector<int> numbers) {
  vector<int> counts(1001);
  vector<string> values;
  for (const int number : numbers)
    if (++counts[number] == 1) values.push_back(to_string(number));
  sort(values.begin(), values.end(),
       [](const string& a, const string& b) { return a + b > b + a; });
  string answer;
  for (const string& value : values)
    for (int left = counts[stoi(value)]; left > 0; --left) answer += value;
  return answer[0] == '0' ? "0" : answer;
}
