const [, counts] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const colours = counts.map((count, index) => String.fromCharCode(65 + index).repeat(count));
const tiles = colours.sort((a, b) => b.length - a.length).join('');
const ring = [];
let place = 0;
for (const tile of tiles) {
  ring[place] = tile;
  place = place + 2 < tiles.length ? place + 2 : 1;
}
console.log(2 * Math.max(...counts) >= tiles.length ? -1 : ring.join(''));
