// The source of every expected answer. A knapsack: best[a] is Ryan's best use of at most `a` arrows
// on the rings so far. The tests hold it to a brute force, and to the SHA-256 of all answers.
#include <array>
#include <tuple>
#include <vector>

std::vector<int> solution(int n, std::vector<int> info) {
  struct Plan {
    int gain = 0;
    std::array<int, 11> arrows_by_ring{};
  };
  // Spare arrows lie on ring 0, which also leads the tie-break.
  std::vector<Plan> best(n + 1);
  for (int arrows = 0; arrows <= n; ++arrows) best[arrows].arrows_by_ring[0] = arrows;

  int apeach_alone = 0;
  for (int ring = 1; ring <= 10; ++ring) {
    const int cost = info[10 - ring] + 1;
    const int taken_from_apeach = cost > 1 ? ring : 0;
    apeach_alone += taken_from_apeach;
    for (int arrows = n; arrows >= cost; --arrows) {
      Plan plan = best[arrows - cost];
      plan.gain += ring + taken_from_apeach;
      plan.arrows_by_ring[ring] = cost;
      const Plan& rival = best[arrows];
      if (std::tie(plan.gain, plan.arrows_by_ring) > std::tie(rival.gain, rival.arrows_by_ring)) {
        best[arrows] = plan;
      }
    }
  }
  if (best[n].gain <= apeach_alone) return {-1};
  return {best[n].arrows_by_ring.rbegin(), best[n].arrows_by_ring.rend()};
}
