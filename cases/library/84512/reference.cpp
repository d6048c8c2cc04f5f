// Each letter skips, for every smaller vowel, all the words that go on with that vowel: 781 at the
// first place, then 156, 31, 6 and 1. It adds one for the word that ends there. O(n) time.
#include <string>

using namespace std;

int solution(string word) {
  const string vowels = "AEIOU";
  int position = 0;
  int skipped = 781;
  for (const char letter : word) {
    position += static_cast<int>(vowels.find(letter)) * skipped + 1;
    skipped /= 5;
  }
  return position;
}
