// An expression must be well formed, and no order of the operators may overflow.
#include <algorithm>
#include <climits>
#include <cmath>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

using namespace std;

namespace {

struct Term {
  char sign;
  long double value;  // exact up to 2^64, and merely rounded above
};

/// The greatest absolute value that any step reaches under any order of the operators.
long double peak(const string& expression) {
  vector<Term> terms;
  istringstream text("=" + expression);
  for (Term term{}; text >> term.sign >> term.value;) terms.push_back(term);
  string order = "*+-";
  long double most = 0;
  do {
    vector<Term> rest = terms;
    for (const char sign : order) {
      for (auto term = rest.begin() + 1; term != rest.end();) {
        if (term->sign != sign) {
          ++term;
          continue;
        }
        long double& left = (term - 1)->value;
        const long double added = sign == '+' ? term->value : -term->value;
        left = sign == '*' ? left * term->value : left + added;
        most = max(most, abs(left));
        term = rest.erase(term);
      }
    }
  } while (ranges::next_permutation(order).found);
  return most;
}

bool is_well_formed(const string& expression) {
  string spaced = expression + '+';
  ranges::replace_if(spaced, [](char letter) { return letter < '0'; }, ' ');
  istringstream text(spaced);
  int operands = 0;
  for (string operand; getline(text, operand, ' '); ++operands) {
    if (operand.empty() || operand.size() > 3 || (operand.size() > 1 && operand[0] == '0'))
      return false;
  }
  return operands >= 2;
}

}  // namespace

namespace rules {

string validate(string expression) {
  if (!is_well_formed(expression)) {
    return say(
        "the expression must be two or more numbers from 0 to 999, with one operator between each "
        "two");
  }
  return peak(expression) > LLONG_MAX ? say("some order of the operators overflows 64 bits") : "";
}

tuple<string> generate(judge::Random& random, int size) {
  // Most draws stay where floating point is exact, so that plainer mistakes are found first.
  const long double limit = random.below(8) == 7 ? LLONG_MAX : 1LL << 53;
  const vector<string> sign_pools{"+-*", "+-", "-*", "+*", "++--*"};
  const string& signs = sign_pools[random.below(sign_pools.size())];
  const int most = random.below(2) == 0 ? 12 : 999;
  const size_t length = clamp(2 * size + 1, 3, 100);
  string expression = to_string(random.between(0, most));
  for (int tries = 0; tries < 200 && (tries == 0 || expression.size() < length); ++tries) {
    string longer = expression + signs[random.below(signs.size())];
    longer += to_string(random.between(0, most));
    // Fill the last place with a digit, since no operator and operand would fit there.
    if (longer.size() == 99) longer += '0';
    if (longer.size() <= 100 && is_well_formed(longer) && peak(longer) < limit) expression = longer;
  }
  return {expression};
}

}  // namespace rules
