// Counts every subset of every order, and keeps the most frequent of each wanted size. There are at
// most 20 * 2^10 subsets.
#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

using namespace std;

vector<string> solution(vector<string> orders, vector<int> course) {
  map<string, int> times_ordered;
  for (string& order : orders) {
    sort(order.begin(), order.end());
    vector<string> menus{""};
    for (const char dish : order) {
      for (size_t i = menus.size(); i > 0; --i) menus.push_back(menus[i - 1] + dish);
    }
    for (const string& menu : menus) ++times_ordered[menu];
  }
  array<int, 11> most{};
  for (const auto& [menu, times] : times_ordered) most[menu.size()] = max(most[menu.size()], times);
  vector<string> chosen;
  for (const auto& [menu, times] : times_ordered) {
    const bool wanted = binary_search(course.begin(), course.end(), static_cast<int>(menu.size()));
    if (wanted && times >= 2 && times == most[menu.size()]) chosen.push_back(menu);
  }
  return chosen;
}
