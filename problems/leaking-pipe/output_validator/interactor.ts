import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

declare function readline(): string | undefined;

const MAX_QUESTIONS = 30;

// Hakam shows each reader the line with the tag of their language.
const MESSAGES = {
  noAnswer: [
    '[uz] Dastur javobni aytmasdan tugadi.',
    '[en] The program ended without giving an answer.',
    '[ru] Программа завершилась, не назвав ответ.',
  ],
  malformed: [
    '[uz] Har bir satr «? x» yoki «! x» koʻrinishida boʻlishi kerak, x — 1 dan n gacha butun son.',
    '[en] Each line must be "? x" or "! x", where x is an integer from 1 to n.',
    '[ru] Каждая строка должна иметь вид «? x» или «! x», где x — целое число от 1 до n.',
  ],
  tooMany: [
    `[uz] ${MAX_QUESTIONS} tadan ortiq savol berildi.`,
    `[en] More than ${MAX_QUESTIONS} questions were asked.`,
    `[ru] Задано больше ${MAX_QUESTIONS} вопросов.`,
  ],
  wrong: [
    '[uz] Teshik boshqa boʻlakda.',
    '[en] The leak is in another section.',
    '[ru] Течь находится в другой секции.',
  ],
};

const [inputFile, , feedbackFolder] = process.argv.slice(2);

function reject(fault: keyof typeof MESSAGES): never {
  writeFileSync(join(feedbackFolder, 'teammessage.txt'), `${MESSAGES[fault].join('\n')}\n`);
  process.exit(43);
}

function nextCommand(): string {
  for (;;) {
    const line = (readline() ?? reject('noAnswer')).trim();
    if (line !== '') return line;
  }
}

const [n, leak] = readFileSync(inputFile, 'utf8').split(' ').map(Number);
// The sections where the leak may still be. With a leak of 0, each reply keeps as many as it can.
let low = leak || 1;
let high = leak || n;

console.log(n);
for (let asked = 0; ; asked++) {
  const [, kind, digits] = /^([?!])\s+(\d+)$/.exec(nextCommand()) ?? reject('malformed');
  const section = Number(digits);
  if (section < 1 || section > n) reject('malformed');
  if (kind === '!') {
    if (section !== low || section !== high) reject('wrong');
    process.exit(42);
  }
  if (asked === MAX_QUESTIONS) reject('tooMany');
  const hasWater = high - section + 1 > section - low;
  if (hasWater) low = Math.max(low, section);
  else high = Math.min(high, section - 1);
  console.log(hasWater ? 'YES' : 'NO');
}
