// A row's walls are the bits of the two numbers' OR, the highest bit first. O(n^2).
#include <string>
#include <vector>

using namespace std;

vector<string> solution(int n, vector<int> arr1, vector<int> arr2) {
  vector<string> rows(n);
  for (int i = 0; i < n; ++i) {
    const int walls = arr1[i] | arr2[i];
    for (int bit = n - 1; bit >= 0; --bit) rows[i] += ((walls >> bit) & 1) ? '#' : ' ';
  }
  return rows;
}
