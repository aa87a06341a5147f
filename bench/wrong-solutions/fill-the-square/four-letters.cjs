const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const count = Number(words.shift());
for (let k = 1; k <= count; k++) {
  const n = Number(words.shift());
  const grid = words.splice(0, n).map((row) => row.split(''));
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      const near = [grid[r - 1]?.[c], grid[r + 1]?.[c], grid[r][c - 1], grid[r][c + 1]];
      if (grid[r][c] === '.') grid[r][c] = 'ABCD'.split('').find((letter) => !near.includes(letter));
    }
  }
  console.log(`Case ${k}:`);
  for (const row of grid) console.log(row.join(''));
}
