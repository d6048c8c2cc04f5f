func spread(_ n: Int, _ info: inout [Int], _ index: Int, _ left: Int) -> Int {
  if index == 10 {
    info[10] = left
    return solution(n, info)[0]
  }
  var sum = 0
  for count in 0...left {
    info[index] = count
    sum += spread(n, &info, index + 1, left - count)
  }
  return sum
}

for n in 1...10 {
  var info = [Int](repeating: 0, count: 11)
  print(spread(n, &info, 0, n))
}
