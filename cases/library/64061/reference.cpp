// The basket is a stack, and a doll that equals its top removes both. O(moves * n) time.
#include <vector>

using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
  vector<int> basket;
  int gone = 0;
  for (const int column : moves) {
    for (auto& row : board) {
      int& doll = row[column - 1];
      if (doll == 0) continue;
      if (!basket.empty() && basket.back() == doll) {
        basket.pop_back();
        gone += 2;
      } else {
        basket.push_back(doll);
      }
      doll = 0;
      break;
    }
  }
  return gone;
}
