// One pass finds each user's last nickname, and a second writes the messages. O(n) time.
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

string id_in(const string& line) {
  const auto start = line.find(' ') + 1;
  return line.substr(start, line.find(' ', start) - start);
}

vector<string> solution(vector<string> record) {
  unordered_map<string, string> nicknames;
  for (const string& line : record)
    if (line[0] != 'L') nicknames[id_in(line)] = line.substr(line.rfind(' ') + 1);
  vector<string> messages;
  for (const string& line : record) {
    if (line[0] == 'E') messages.push_back(nicknames[id_in(line)] + "님이 들어왔습니다.");
    if (line[0] == 'L') messages.push_back(nicknames[id_in(line)] + "님이 나갔습니다.");
  }
  return messages;
}
