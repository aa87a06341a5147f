const fs = require('fs');

const text = fs.readFileSync('input.txt', 'utf8');
const [a, b] = text.split(' ').map(Number);
fs.writeFileSync('output.txt', `${a + b}\n`);
