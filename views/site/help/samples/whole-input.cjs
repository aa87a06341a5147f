const fs = require('fs');

const text = fs.readFileSync(0, 'utf8');
const [a, b] = text.trim().split(/\s+/).map(Number);
console.log(a + b);
