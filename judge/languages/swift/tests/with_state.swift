// Backtracking whose best answer lives in globals that it never resets.
import Foundation

var ryan = [Int](repeating: 0, count: 11)
var answer = [-1]
var bestMargin = 0

func shoot(_ info: [Int], _ index: Int, _ left: Int, _ margin: Int) {
  if index == 10 {
    ryan[10] = left
    let tied = margin == bestMargin && margin > 0
    if margin > bestMargin || tied && answer.reversed().lexicographicallyPrecedes(ryan.reversed()) {
      bestMargin = margin
      answer = ryan
    }
    return
  }
  if left > info[index] {
    ryan[index] = info[index] + 1
    shoot(info, index + 1, left - ryan[index], margin + 10 - index)
    ryan[index] = 0
  }
  shoot(info, index + 1, left, info[index] > 0 ? margin - 10 + index : margin)
}

func solution(_ n: Int, _ info: [Int]) -> [Int] {
  shoot(info, 0, n, 0)
  return answer
}
