const [header, ...lines] = require('fs').readFileSync(0, 'utf8').split('\n');
const [, rows, columns] = header.split(' ').map(Number);
const cells = lines.join('');
const queue = [[cells.indexOf('E'), 0]];
const seen = new Set();
let answer = -1;
while (queue.length > 0 && answer < 0) {
  const [at, cost] = queue.sort((a, b) => b[1] - a[1]).pop();
  if (seen.has(at)) continue;
  seen.add(at);
  if (cells[at] === '·') answer = cost;
  const [row, column] = [Math.floor(at / columns) % rows, at % columns];
  for (const [down, right] of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]) {
    const next = at + down * columns + right;
    const isOffTheMap =
      row + down < 0 || row + down >= rows || column + right < 0 || column + right >= columns;
    if (isOffTheMap || cells[next] === '*' || cells[next] === 'C') continue;
    if (!/\d/.test(cells[next])) queue.push([next, cost + 1]);
    else queue.push([cells.indexOf(cells[next]) + cells.lastIndexOf(cells[next]) - next, cost + 1 + 3]);
  }
}
console.log(answer);
