const fs = require('fs');
const [, answerFile, feedbackFolder] = process.argv.slice(2);
const tokensOf = (file) => fs.readFileSync(file, 'utf8').trim().split(/\s+/);

function reject(uz, en, ru) {
  fs.writeFileSync(`${feedbackFolder}/teammessage.txt`, `[uz] ${uz}\n[en] ${en}\n[ru] ${ru}`);
  process.exit(43);
}

const answer = tokensOf(answerFile);
const output = tokensOf(0);
if (output.length !== answer.length) {
  reject('Qiymatlar soni notoʻgʻri.', 'The number of values is wrong.', 'Неверное количество значений.');
}
for (const [index, token] of answer.entries()) {
  if (output[index] !== token) {
    reject(
      `${index + 1}-qiymat notoʻgʻri.`,
      `Value ${index + 1} is wrong.`,
      `Значение ${index + 1} неверно.`,
    );
  }
}
process.exit(42);
