// Approach 2. Try every way to spread n arrows over the 11 rings, keep the wins, and sort them by
// margin and tie-break. Up to 184,756 spreads.
import Foundation

func solution(_ n: Int, _ info: [Int]) -> [Int] {
  var wins: [(margin: Int, shot: [Int])] = []
  var shot = [Int](repeating: 0, count: 11)

  func spread(_ index: Int, _ left: Int, _ margin: Int) {
    let ring = 10 - index
    if ring == 0 {
      shot[index] = left
      if margin > 0 { wins.append((margin, shot)) }
      return
    }
    let ifNotTaken = info[index] > 0 ? -ring : 0
    for count in 0...left {
      shot[index] = count
      spread(index + 1, left - count, margin + (count > info[index] ? ring : ifNotTaken))
    }
  }

  spread(0, n, 0)
  wins.sort {
    $0.margin != $1.margin
      ? $0.margin < $1.margin : $0.shot.reversed().lexicographicallyPrecedes($1.shot.reversed())
  }
  return wins.last?.shot ?? [-1]
}
