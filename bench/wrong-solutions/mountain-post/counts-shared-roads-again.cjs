const [[n], ...rows] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const letters = new Set(rows.pop());
const roads = Array.from({ length: n + 1 }, () => []);
for (const [u, v, length] of rows) {
  roads[u].push([v, length]);
  roads[v].push([u, length]);
}
let total = 0;
let saved = 0;
function visit(village, parent, distance) {
  if (letters.has(village)) {
    total += distance;
    saved = Math.max(saved, distance);
    distance = 0;
  }
  for (const [next, length] of roads[village]) if (next !== parent) visit(next, village, distance + length);
}
visit(1, 0, 0);
console.log(2 * total - saved);
