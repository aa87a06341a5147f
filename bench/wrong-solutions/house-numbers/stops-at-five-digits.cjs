const [first, last, digit] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let count = 0;
for (let house = first; house <= last; house++) {
  for (const place of [1, 10, 100, 1000, 10000]) {
    if (house >= place && Math.floor(house / place) % 10 === digit) count++;
  }
}
console.log(count);
