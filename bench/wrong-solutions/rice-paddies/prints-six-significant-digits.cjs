const [[, volume], ...paddies] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
let [low, high] = [0, 2e9];
for (let round = 0; round < 100; round++) {
  const level = (low + high) / 2;
  const water = paddies.reduce((sum, [area, height]) => sum + area * Math.max(0, level - height), 0);
  if (water < volume) low = level;
  else high = level;
}
console.log(low.toPrecision(6));
