// Among many random numbers, a short one always begins another. So a book starts free of prefixes,
// and may then get one number cut from another: from its start, or from further in.
#include <algorithm>
#include <judge/rules.hpp>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace rules {

tuple<vector<string>> generate(judge::Random& random, int size) {
  const auto cut = random.below(3);
  const int count = min(size, 1'000'000);
  const int width = static_cast<int>(to_string(count - 1).size());
  const int longest = count > 100 ? 20 : random.between(width + 1, 20);
  // Heads of one width, all different, keep the numbers from beginning each other.
  const auto shift = random.below(10);
  vector<string> phone_book;
  for (int i = 0; i < count; ++i) {
    string number = to_string(10'000'000 + i).substr(8 - width);
    for (char& digit : number) digit = static_cast<char>('0' + (digit - '0' + shift) % 10);
    number +=
        to_string(random.between(1'000'000'000'000'000'000, 1'999'999'999'999'999'999)).substr(1) +
        "0";
    number.resize(random.between(width, longest));
    phone_book.push_back(number);
    swap(phone_book[i], phone_book[random.between(0, i)]);
  }
  if (cut > 0) {
    const string whole = phone_book[random.below(count)];
    const string part = whole.substr(cut == 1 ? 0 : random.below(whole.size()),
                                     random.between(1, max<int>(1, ssize(whole) - 1)));
    if (ranges::find(phone_book, part) == phone_book.end()) phone_book[random.below(count)] = part;
  }
  return {phone_book};
}

}  // namespace rules
