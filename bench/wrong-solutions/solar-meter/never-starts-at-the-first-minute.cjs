const [[n, k], readings] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const totals = [0];
for (const reading of readings) totals.push(totals.at(-1) + reading);
let [lowest, best] = [Infinity, totals[k]];
for (let end = k + 1; end <= n; end++) {
  lowest = Math.min(lowest, totals[end - k]);
  best = Math.max(best, totals[end] - lowest);
}
console.log(best);
