// Leaves ties to the order of a search from ring 0 up (2^11 leaves), which forgets spare arrows.
// Smallest failing input: n = 7, info = [0,0,0,0,0,2,0,2,1,1,1]. judge-expect: WA
function solution(n, info) {
  const apeach = info.reverse();
  const ryan = Array(11).fill(0);
  let answer = [-1];
  let bestMargin = 0;

  function climb(ring, left, margin) {
    if (ring === 11) {
      // A later shot with this margin may have more spare arrows.
      if (margin > bestMargin) {
        bestMargin = margin;
        answer = [ryan[0] + left, ...ryan.slice(1)];
      }
      return;
    }
    if (left > apeach[ring]) {
      ryan[ring] = apeach[ring] + 1;
      climb(ring + 1, left - ryan[ring], margin + ring);
      ryan[ring] = 0;
    }
    climb(ring + 1, left, apeach[ring] > 0 ? margin - ring : margin);
  }

  climb(0, n, 0);
  return answer.reverse();
}
