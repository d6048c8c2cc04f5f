// Each kind offers its items or nothing; the product counts every outfit and the empty one.
// O(n log n).
#include <map>
#include <string>
#include <vector>

using namespace std;

int solution(vector<vector<string>> clothes) {
  map<string, int> items_of_kind;
  for (const auto& item : clothes) ++items_of_kind[item[1]];
  int outfits = 1;
  for (const auto& [kind, items] : items_of_kind) outfits *= items + 1;
  return outfits - 1;
}
