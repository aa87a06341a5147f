const fs = require('fs');
const [inputFile, , feedbackFolder] = process.argv.slice(2);
const [a, b] = fs.readFileSync(inputFile, 'utf8').split(' ').map(Number);

function reject(message) {
  fs.writeFileSync(`${feedbackFolder}/teammessage.txt`, message);
  process.exit(43);
}

console.log(`${a} ${b}`);
const reply = readline() ?? reject('The program ended without an answer.');
if (reply.trim() !== String(a + b)) reject('The sum is wrong.');
process.exit(42);
