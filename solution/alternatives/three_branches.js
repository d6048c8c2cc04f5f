// Approach 1. On each ring, Ryan takes it, Apeach keeps it, or nobody scores. Collect the shots
// with the best margin, then sort them by the tie-break. At most 2^10 leaves.
function solution(n, info) {
  let bestMargin = 1;
  let tied = [];

  function branch(shot, left, margin) {
    const ring = 10 - shot.length;
    const apeach = info[shot.length];
    if (ring === 0) {
      if (margin > bestMargin) [bestMargin, tied] = [margin, []];
      if (margin === bestMargin) tied.push([...shot, left]);
      return;
    }
    if (left > apeach) branch([...shot, apeach + 1], left - apeach - 1, margin + ring);
    if (apeach > 0) branch([...shot, 0], left, margin - ring);
    if (apeach === 0) branch([...shot, 0], left, margin);
  }

  branch([], n, 0);
  tied.sort((one, other) => one.reduce((order, count, i) => other[i] - count || order, 0));
  return tied[0] ?? [-1];
}
