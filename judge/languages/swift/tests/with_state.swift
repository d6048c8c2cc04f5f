// A knapsack over arrows, whose table and sum are globals that it never resets. An entry holds the
// points gained, and below them four bits for the arrows in each ring, from ring 0 on.
import Foundation

var best = [0]
var atStake = 0

func solution(_ n: Int, _ info: [Int]) -> [Int] {
  for spare in 1...n { best.append(spare << 40) }
  for ring in 1...10 {
    let cost = info[10 - ring] + 1
    let hers = cost > 1 ? ring : 0
    atStake += hers
    let points = (ring + hers) << 44
    let shot = cost << (40 - 4 * ring)
    for arrows in stride(from: n, through: cost, by: -1) {
      best[arrows] = max(best[arrows], best[arrows - cost] + points + shot)
    }
  }
  if best[n] >> 44 <= atStake { return [-1] }
  return (0...10).map { (index: Int) -> Int in (best[n] >> (4 * index)) & 15 }
}
