// Only a user who is outside enters, and only one who is inside leaves or changes a nickname.
#include <algorithm>
#include <array>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

using namespace std;

namespace rules {
namespace {

/// Words that are `alike` often equal or begin each other, or differ only in case.
string word(judge::Random& random, bool alike) {
  const string_view letters =
      alike ? "aA1" : "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  string text(random.between(1, alike ? 2 : 10), ' ');
  for (char& letter : text) letter = letters[random.below(letters.size())];
  return text;
}

}  // namespace

string validate(const vector<string>& record) {
  set<string> inside;
  for (const string& line : record) {
    string command;
    string id;
    istringstream(line) >> command >> id;
    if (command == "Enter") {
      if (!inside.insert(id).second) return say("{user} enters while already in the room", id);
    } else if (!inside.contains(id)) {
      return say("{user} leaves or changes a nickname while not in the room", id);
    }
    if (command == "Leave") inside.erase(id);
  }
  return "";
}

tuple<vector<string>> generate(judge::Random& random, int size) {
  const int lines = min(size, 100'000);
  vector<string> ids(array{3, 1 + lines / 10, 1 + lines / 2}[random.below(3)]);
  const bool alike = random.below(2) == 0;
  for (string& id : ids) id = word(random, alike && ids.size() < 100);
  set<string> inside;
  vector<string> record;
  while (ssize(record) < lines) {
    const string& id = ids[random.below(ids.size())];
    if (inside.insert(id).second) {
      record.push_back("Enter " + id + " " + word(random, alike));
    } else if (random.below(2) == 0) {
      record.push_back("Change " + id + " " + word(random, alike));
    } else {
      record.push_back("Leave " + id);
      inside.erase(id);
    }
  }
  return {record};
}

}  // namespace rules
