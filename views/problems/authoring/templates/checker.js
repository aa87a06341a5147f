const fs = require('fs');
const [, answerFile, feedbackFolder] = process.argv.slice(2);
const tokensOf = (file) => fs.readFileSync(file, 'utf8').trim().split(/\s+/);

function reject(message) {
  fs.writeFileSync(`${feedbackFolder}/teammessage.txt`, message);
  process.exit(43);
}

const answer = tokensOf(answerFile);
const output = tokensOf(0);
if (output.length !== answer.length) reject('The number of values is wrong.');
for (const [index, token] of answer.entries()) {
  if (output[index] !== token) reject(`Value ${index + 1} is wrong.`);
}
process.exit(42);
