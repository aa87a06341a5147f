const [[n, d], weights] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const order = weights
  .map((_, index) => index)
  .sort((a, b) => String(weights[a]).localeCompare(String(weights[b])));
const pairs = [];
for (let i = 0; i + 1 < n; i++) {
  if (Math.abs(weights[order[i + 1]] - weights[order[i]]) <= d)
    pairs.push(`${order[i] + 1} ${order[++i] + 1}`);
}
console.log([pairs.length, ...pairs].join('\n'));
