const [first, last, digit] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let count = 0;
for (let house = first; house <= last; house++) {
  for (let place = 1; place <= last; place *= 10) if (Math.floor(house / place) % 10 === digit) count++;
}
console.log(count);
