const [[n, d], positions, profits] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const best = new Int32Array(n + 1);
for (let i = 0, j = 0; i < n; i++) {
  while (positions[i] - positions[j] >= d) j++;
  best[i + 1] = Math.max(best[i], best[j] + profits[i]);
}
console.log(best[n]);
