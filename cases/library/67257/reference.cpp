// Tries all six orders of the operators. Each operator in turn folds its terms from the left. O(n).
#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

using namespace std;

struct Term {
  char sign;  // the operator before the value
  long long value;
};

vector<Term> folded(const vector<Term>& terms, char sign) {
  vector<Term> rest;
  for (const Term& term : terms) {
    if (term.sign != sign) {
      rest.push_back(term);
    } else if (sign == '*') {
      rest.back().value *= term.value;
    } else {
      rest.back().value += sign == '+' ? term.value : -term.value;
    }
  }
  return rest;
}

long long solution(string expression) {
  vector<Term> terms;
  istringstream text("=" + expression);
  for (Term term{}; text >> term.sign >> term.value;) terms.push_back(term);
  string order = "*+-";
  long long best = 0;
  do {
    vector<Term> rest = terms;
    for (const char sign : order) rest = folded(rest, sign);
    best = max(best, llabs(rest[0].value));
  } while (next_permutation(order.begin(), order.end()));
  return best;
}
