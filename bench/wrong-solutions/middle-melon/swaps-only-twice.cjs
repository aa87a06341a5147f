let [a, b, c] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
if (a > b) [a, b] = [b, a];
if (b > c) [b, c] = [c, b];
console.log(b);
