// A table of who has reported whom drops the repeats. Each user with k reporters or more sends them
// all a mail. O(reports + users^2).
#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

vector<int> solution(vector<string> id_list, vector<string> report, int k) {
  const size_t users = id_list.size();
  unordered_map<string, size_t> index;
  for (size_t i = 0; i < users; ++i) index[id_list[i]] = i;
  vector<vector<char>> reporters_of(users, vector<char>(users));
  for (const string& line : report) {
    const size_t space = line.find(' ');
    reporters_of[index[line.substr(space + 1)]][index[line.substr(0, space)]] = 1;
  }
  vector<int> mails(users);
  for (const auto& reporters : reporters_of) {
    if (count(reporters.begin(), reporters.end(), 1) < k) continue;
    for (size_t i = 0; i < users; ++i) mails[i] += reporters[i];
  }
  return mails;
}
