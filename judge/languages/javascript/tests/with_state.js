// Backtracking whose best answer lives in globals that it never resets.
const ryan = Array(11).fill(0);
let answer = [-1];
let bestMargin = 0;

function winsTie() {
  for (let i = 10; i >= 0; i--) {
    if (ryan[i] !== answer[i]) return ryan[i] > answer[i];
  }
  return false;
}

function shoot(info, index, left, margin) {
  if (index === 10) {
    ryan[10] = left;
    if (margin > bestMargin || (margin === bestMargin && margin > 0 && winsTie())) {
      bestMargin = margin;
      answer = [...ryan];
    }
    return;
  }
  if (left > info[index]) {
    ryan[index] = info[index] + 1;
    shoot(info, index + 1, left - ryan[index], margin + 10 - index);
    ryan[index] = 0;
  }
  shoot(info, index + 1, left, info[index] > 0 ? margin - 10 + index : margin);
}

function solution(n, info) {
  shoot(info, 0, n, 0);
  return answer;
}
