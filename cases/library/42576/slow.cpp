// judge-expect: TLE
// Searches the runners for each finisher. O(n^2).
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

string solution(vector<string> participant, vector<string> completion) {
  for (const string& name : completion)
    participant.erase(find(participant.begin(), participant.end(), name));
  return participant[0];
}
