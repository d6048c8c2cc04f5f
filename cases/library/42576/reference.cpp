// Every finisher's name occurs in both lists, so XOR of all names, letter by letter, leaves the
// missing one. O(letters).
#include <array>
#include <string>
#include <vector>

using namespace std;

string solution(vector<string> participant, vector<string> completion) {
  array<char, 21> missing{};
  for (const auto* names : {&participant, &completion}) {
    for (const string& name : *names) {
      for (size_t i = 0; i < name.size(); ++i) missing[i] ^= name[i];
    }
  }
  return missing.data();
}
