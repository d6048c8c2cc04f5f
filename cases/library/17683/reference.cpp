// Writes each note as one letter, plays each song for its minutes, and searches that for the
// melody. O(songs * minutes * melody) at worst.
#include <cctype>
#include <string>
#include <vector>

using namespace std;

string one_letter_notes(const string& score) {
  string notes;
  for (const char sign : score) {
    if (sign == '#') {
      notes.back() = static_cast<char>(tolower(notes.back()));
    } else {
      notes += sign;
    }
  }
  return notes;
}

int minute_at(const string& info, size_t place) {
  return stoi(info.substr(place, 2)) * 60 + stoi(info.substr(place + 3, 2));
}

string solution(string m, vector<string> musicinfos) {
  const string melody = one_letter_notes(m);
  string title = "(None)";
  int longest = 0;
  for (const string& info : musicinfos) {
    const int minutes = minute_at(info, 6) - minute_at(info, 0);
    const size_t comma = info.rfind(',');
    const string score = one_letter_notes(info.substr(comma + 1));
    string played;
    for (int i = 0; i < minutes; ++i) played += score[i % score.size()];
    if (minutes > longest && played.find(melody) != string::npos) {
      longest = minutes;
      title = info.substr(12, comma - 12);
    }
  }
  return title;
}
