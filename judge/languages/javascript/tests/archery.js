// Every set of rings. The benchmark puts state at the two capital marks.
// TOP
function solution(n, info) {
  // CALL
  let best = [-1];
  let bestKey = 0;
  for (let mask = 0; mask < 1024; mask++) {
    let left = n;
    let margin = 0;
    for (let i = 0; i < 10; i++) {
      if ((mask >> i) & 1) {
        left -= info[i] + 1;
        margin += 10 - i;
      } else if (info[i] > 0) {
        margin -= 10 - i;
      }
    }
    const key = (margin * 16 + left) * 1024 + mask;
    if (left >= 0 && margin > 0 && key > bestKey) {
      bestKey = key;
      best = info.map((count, i) => (i === 10 ? left : ((mask >> i) & 1) * (count + 1)));
    }
  }
  return best;
}
