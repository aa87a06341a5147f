const [[, d], positions, profits] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const taken = [];
for (const site of profits.map((_, index) => index).sort((a, b) => profits[b] - profits[a])) {
  if (taken.every((other) => Math.abs(positions[other] - positions[site]) >= d)) taken.push(site);
}
console.log(taken.reduce((sum, site) => sum + profits[site], 0));
