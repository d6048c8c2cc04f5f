function spread(n, info, index, left) {
  if (index === 10) {
    info[10] = left;
    return solution(n, info.slice())[0];
  }
  let sum = 0;
  for (info[index] = 0; info[index] <= left; info[index]++) {
    sum += spread(n, info, index + 1, left - info[index]);
  }
  return sum;
}

for (let n = 1; n <= 10; n++) console.log(spread(n, Array(11).fill(0), 0, n));
