const weights = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
console.log([...new Set(weights)].sort((a, b) => a - b)[1] ?? weights[0]);
