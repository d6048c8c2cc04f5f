#include <iostream>

int main() {
  int n = 0;
  std::vector<int> info(11);
  std::cin >> n;
  for (int& count : info) std::cin >> count;
  for (const int count : solution(n, info)) std::cout << count << '\n';
}
