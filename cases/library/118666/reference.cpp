// Adds each choice's distance from the middle to the letter on its side, and then compares the two
// letters of each pair. O(n).
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

using namespace std;

string solution(vector<string> survey, vector<int> choices) {
  map<char, int> score;
  for (size_t i = 0; i < survey.size(); ++i) {
    score[survey[i][choices[i] < 4 ? 0 : 1]] += abs(choices[i] - 4);
  }
  string type;
  for (const char* letters : {"RT", "CF", "JM", "AN"}) {
    type += score[letters[0]] >= score[letters[1]] ? letters[0] : letters[1];
  }
  return type;
}
