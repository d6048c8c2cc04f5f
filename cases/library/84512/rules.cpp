// There are only 3,905 words, so all of them are listed.
#include <judge/rules.hpp>
#include <string>
#include <vector>

using namespace std;

namespace rules {

void enumerate(const judge::Emit<string>& emit) {
  vector<string> words{""};
  for (int length = 1; length <= 5; ++length) {
    vector<string> longer;
    for (const string& word : words)
      for (const char vowel : {'A', 'E', 'I', 'O', 'U'}) emit(longer.emplace_back(word + vowel));
    words.swap(longer);
  }
}

}  // namespace rules
