// A random melody is hardly ever played. So the scores are variations of one tune, and the melody
// is cut from that tune.
#include <algorithm>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace {

using Notes = vector<string>;

constexpr int last_minute = 1439;

string clock_time(int minute) {
  const auto padded = [](int number) { return (number < 10 ? "0" : "") + to_string(number); };
  return padded(minute / 60) + ':' + padded(minute % 60);
}

/// Notes from a random place of the repeated tune, perhaps with one of them changed.
string excerpt(judge::Random& random, const Notes& tune, const Notes& scale, int count) {
  const auto first = random.below(tune.size());
  const auto changed = random.below(3) == 2 ? random.between(0, count - 1) : -1;
  string text;
  for (int i = 0; i < count; ++i) {
    text += i == changed ? scale[random.below(scale.size())] : tune[(first + i) % tune.size()];
  }
  return text;
}

}  // namespace

namespace rules {

tuple<string, vector<string>> generate(judge::Random& random, int size) {
  const vector<Notes> scales{{"C", "C#"},
                             {"A", "A#", "B"},
                             {"D", "D#", "E", "F", "F#"},
                             {"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}};
  const Notes titles{"Song", "Song in C#", "A", "No. 1: go!", "song"};
  const Notes& scale = scales[random.below(scales.size())];
  const int most = min(size + 1, last_minute);
  Notes tune(random.between(1, most));
  for (string& note : tune) note = scale[random.below(scale.size())];
  const int heard = random.between(1, most);
  vector<string> songs(min((size + 1) / 2, 100));
  int number = 0;
  for (string& song : songs) {
    const int minutes = min<int>(random.between(1, heard + most + 2), last_minute);
    const int start = random.between(0, last_minute - minutes);
    const int notes = random.below(2) == 0 ? tune.size() : random.between(1, most);
    song = clock_time(start) + ',' + clock_time(start + minutes) + ',';
    song += titles[random.below(titles.size())] + to_string(++number) + ',';
    song += excerpt(random, tune, scale, notes);
  }
  return {excerpt(random, tune, scale, heard), songs};
}

}  // namespace rules
