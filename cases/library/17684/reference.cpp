// The dictionary is a trie whose nodes are the words' numbers. Follow it as far as it goes, write
// that number, and add the next letter as a new node. O(n) time.
#include <array>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(string msg) {
  vector<array<int, 26>> longer(27 + msg.size());
  int words = 26;
  vector<int> numbers;
  for (int place = 0; place < static_cast<int>(msg.size());) {
    int word = msg[place++] - 'A' + 1;
    while (place < static_cast<int>(msg.size()) && longer[word][msg[place] - 'A'] != 0)
      word = longer[word][msg[place++] - 'A'];
    numbers.push_back(word);
    if (place < static_cast<int>(msg.size())) longer[word][msg[place] - 'A'] = ++words;
  }
  return numbers;
}
