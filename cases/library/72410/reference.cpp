// One pass keeps the allowed characters, but no dot at the start or after a dot. Then cut, trim and
// pad. O(n) time.
#include <cctype>
#include <string>

using namespace std;

string solution(string new_id) {
  string id;
  for (const char letter : new_id) {
    const bool is_good_dot = letter == '.' && !id.empty() && id.back() != '.';
    if (isalnum(letter) != 0 || letter == '-' || letter == '_' || is_good_dot)
      id += static_cast<char>(tolower(letter));
  }
  id = id.substr(0, 15);
  if (!id.empty() && id.back() == '.') id.pop_back();
  if (id.empty()) id = "a";
  while (id.size() < 3) id += id.back();
  return id;
}
