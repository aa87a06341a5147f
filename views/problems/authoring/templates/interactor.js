const fs = require('fs');
const [inputFile, , feedbackFolder] = process.argv.slice(2);
const [a, b] = fs.readFileSync(inputFile, 'utf8').split(' ').map(Number);

function reject(uz, en, ru) {
  fs.writeFileSync(`${feedbackFolder}/teammessage.txt`, `[uz] ${uz}\n[en] ${en}\n[ru] ${ru}`);
  process.exit(43);
}

console.log(`${a} ${b}`);
const reply = readline() ?? reject('Javob berilmadi.', 'No answer was given.', 'Ответа нет.');
if (reply.trim() !== String(a + b)) reject('Yigʻindi notoʻgʻri.', 'The sum is wrong.', 'Сумма неверна.');
process.exit(42);
