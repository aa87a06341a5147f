const [price, first, step] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const b = 2 * first - step;
console.log(Math.ceil((Math.sqrt(b * b + 8 * step * price) - b) / (2 * step)));
