import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Hakam shows each reader the line with the tag of their language.
const MESSAGES = {
  malformed: [
    '[uz] Avval juftliklar sonini, soʻng aynan shuncha juft tartib raqamini chiqaring.',
    '[en] Print the number of pairs, and then exactly that many pairs of numbers.',
    '[ru] Выведите количество пар, а затем ровно столько пар номеров.',
  ],
  unknown: [
    '[uz] Polvonlar 1 dan n gacha raqamlangan.',
    '[en] The wrestlers are numbered from 1 to n.',
    '[ru] Борцы пронумерованы от 1 до n.',
  ],
  repeated: [
    '[uz] Bitta polvon ikki marta koʻrsatilgan.',
    '[en] A wrestler is listed twice.',
    '[ru] Один из борцов указан дважды.',
  ],
  unfair: [
    '[uz] Juftliklardan birida vaznlar farqi d dan katta.',
    '[en] In one pair the weights differ by more than d.',
    '[ru] В одной из пар веса различаются больше чем на d.',
  ],
  tooFew: [
    '[uz] Juftliklar toʻgʻri, lekin koʻproq juftlik tuzish mumkin.',
    '[en] The pairs are valid, but more can be made.',
    '[ru] Пары допустимы, но их можно составить больше.',
  ],
};

const [inputFile, answerFile, feedbackFolder] = process.argv.slice(2);

function finish(exitCode: 42 | 43, message: keyof typeof MESSAGES): never {
  writeFileSync(join(feedbackFolder, 'teammessage.txt'), `${MESSAGES[message].join('\n')}\n`);
  process.exit(exitCode);
}

const [n, d, ...weights] = readFileSync(inputFile, 'utf8').trim().split(/\s+/).map(Number);
const most = parseInt(readFileSync(answerFile, 'utf8'));

// No valid output has more than n + 1 tokens, so one more is enough to refuse a longer one.
const tokens = readFileSync(0, 'utf8')
  .trim()
  .split(/\s+/, n + 2);
if (!tokens.every((token) => /^\d+$/.test(token))) finish(43, 'malformed');
const [count, ...numbers] = tokens.map(Number);
if (numbers.length !== 2 * count) finish(43, 'malformed');
if (numbers.some((number) => number < 1 || number > n)) finish(43, 'unknown');
if (new Set(numbers).size < numbers.length) finish(43, 'repeated');
for (let i = 0; i < numbers.length; i += 2) {
  if (Math.abs(weights[numbers[i] - 1] - weights[numbers[i + 1] - 1]) > d) finish(43, 'unfair');
}

if (count === most) process.exit(42);
if (count < most) {
  writeFileSync(join(feedbackFolder, 'score_multiplier.txt'), String(count / (2 * most)));
  finish(42, 'tooFew');
}
// A broken test is the judge's fault, so this exit code is neither verdict.
console.error('The output has more valid pairs than the answer file.');
process.exit(1);
