const [[, volume], ...paddies] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
paddies.sort((a, b) => (`${a[1]}` < `${b[1]}` ? -1 : 1));
let [area, earth, level] = [0, 0, Infinity];
for (const [size, height] of paddies) {
  if (height >= level) break;
  area += size;
  earth += size * height;
  level = (volume + earth) / area;
}
console.log(level.toFixed(9));
