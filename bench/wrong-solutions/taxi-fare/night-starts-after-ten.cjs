const [distance, hour] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log(8000 + Math.max(0, distance - 3) * 1500 + (hour > 22 || hour < 6 ? 5000 : 0));
