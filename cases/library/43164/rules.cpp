// The tickets make one route from ICN, over at least three airports.
#include <algorithm>
#include <judge/rules.hpp>
#include <judge/say.hpp>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using namespace std;

namespace rules {
namespace {

constexpr int codes = 26 * 26 * 26;

/// Airport 0 is ICN. The others get different codes, scattered over the alphabet.
string name_of(int airport, int first_code) {
  const auto spell = [&](int number) {
    const int code = (first_code + number * 6761) % codes;
    return string{static_cast<char>('A' + code / 676), static_cast<char>('A' + code / 26 % 26),
                  static_cast<char>('A' + code % 26)};
  };
  if (airport == 0) return "ICN";
  return spell(airport) == "ICN" ? spell(0) : spell(airport);
}

}  // namespace

string validate(const vector<vector<string>>& tickets) {
  map<string, int> spare_arrivals{{"ICN", 1}};
  map<string, vector<string>> onward;
  for (const auto& ticket : tickets) {
    --spare_arrivals[ticket.front()];
    ++spare_arrivals[ticket.back()];
    onward[ticket.front()].push_back(ticket.back());
  }
  if (spare_arrivals.size() < 3 || spare_arrivals.size() > 10'000)
    return say("there must be from 3 to 10,000 airports");
  for (const auto& [airport, spare] : spare_arrivals)
    if (spare < 0)
      return say("no route from ICN can use every ticket that leaves {airport}", airport);
  set<string> reached{"ICN"};
  for (vector<string> waiting{"ICN"}; !waiting.empty();) {
    const string from = waiting.back();
    waiting.pop_back();
    for (const string& to : onward[from])
      if (reached.insert(to).second) waiting.push_back(to);
  }
  return reached.size() == spare_arrivals.size() ? ""
                                                 : say("some airport cannot be reached from ICN");
}

tuple<vector<vector<string>>> generate(judge::Random& random, int size) {
  const int count = clamp(size, 2, 10'000);
  const int airports = random.between(max(3, count / 3), clamp(count, 3, 9999));
  const int first_code = random.between(0, codes - 1);
  vector<vector<string>> tickets;
  for (int from = 0; ssize(tickets) < count;) {
    // The first two flights make sure of three airports.
    const int to = (from + (ssize(tickets) < 2 ? 1 : random.between(1, airports - 1))) % airports;
    tickets.push_back({name_of(from, first_code), name_of(to, first_code)});
    swap(tickets.back(), tickets[random.below(tickets.size())]);
    from = to;
  }
  return {tickets};
}

}  // namespace rules
