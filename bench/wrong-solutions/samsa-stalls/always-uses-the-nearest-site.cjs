const [[n, d], positions, profits] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const best = [];
for (let i = 0, j = -1; i < n; i++) {
  while (positions[i] - positions[j + 1] >= d) j++;
  best[i] = profits[i] + (best[j] ?? 0);
}
console.log(best.reduce((a, b) => Math.max(a, b)));
