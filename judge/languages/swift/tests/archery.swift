// Every set of rings. The benchmark puts state at the two capital marks.
import Foundation

// TOP
func solution(_ n: Int, _ info: [Int]) -> [Int] {
  // CALL
  var best = [-1]
  var bestKey = 0
  for mask in 0..<1024 {
    var left = n
    var margin = 0
    for i in 0..<10 {
      if mask >> i & 1 == 1 {
        left -= info[i] + 1
        margin += 10 - i
      } else if info[i] > 0 {
        margin -= 10 - i
      }
    }
    let key = (margin * 16 + left) * 1024 + mask
    if left >= 0 && margin > 0 && key > bestKey {
      bestKey = key
      best = (0..<10).map { (mask >> $0 & 1) * (info[$0] + 1) } + [left]
    }
  }
  return best
}
