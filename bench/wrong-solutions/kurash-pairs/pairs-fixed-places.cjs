const [[n, d], weights] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const order = weights.map((_, index) => index).sort((a, b) => weights[a] - weights[b]);
const pairs = [];
for (let i = 0; i + 1 < n; i += 2) {
  if (weights[order[i + 1]] - weights[order[i]] <= d) pairs.push(`${order[i] + 1} ${order[i + 1] + 1}`);
}
console.log([pairs.length, ...pairs].join('\n'));
