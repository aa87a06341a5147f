import { readFileSync } from 'node:fs';

type Words = Record<'uz' | 'en' | 'ru', string>;

const input = readFileSync(0, 'latin1');
let position = 0;
let line = 1;

function reject(reason: Words, at = line): never {
  console.error(`[uz] ${at}-satr: ${reason.uz}.`);
  console.error(`[en] Line ${at}: ${reason.en}.`);
  console.error(`[ru] Строка ${at}: ${reason.ru}.`);
  process.exit(43);
}

/** Reads an integer, and the space or newline that must follow it. */
function readInteger(what: Words, min: number, max: number, end: ' ' | '\n'): number {
  const start = position;
  let value = 0;
  for (let digit; (digit = input.charCodeAt(position) - 48) >= 0 && digit <= 9; position++) {
    value = value * 10 + digit;
  }
  const isPlain = position === start + 1 || (position > start && input[start] !== '0');
  if (!isPlain || value < min || value > max) {
    reject({
      uz: `${what.uz} kutilgan edi: ${min} dan ${max} gacha butun son`,
      en: `expected ${what.en}, an integer from ${min} to ${max}`,
      ru: `ожидается ${what.ru} — целое число от ${min} до ${max}`,
    });
  }
  if (input[position++] !== end) {
    reject({
      uz: `${what.uz}: undan keyin ${end === ' ' ? 'boʻsh joy' : 'yangi satr'} kelishi kerak`,
      en: `expected ${end === ' ' ? 'a space' : 'a newline'} after ${what.en}`,
      ru: `${what.ru}: дальше должен идти ${end === ' ' ? 'пробел' : 'перевод строки'}`,
    });
  }
  if (end === '\n') line++;
  return value;
}

const n = readInteger(
  { uz: 'boʻlaklar soni', en: 'the number of sections', ru: 'число секций' },
  1,
  1e9,
  ' ',
);
readInteger(
  {
    uz: 'teshik boʻlak (0 boʻlsa, u imkon qadar kech tanlanadi)',
    en: 'the leaking section, or 0 to choose it as late as possible',
    ru: 'секция с течью (при 0 она выбирается как можно позже)',
  },
  0,
  n,
  '\n',
);
if (position < input.length) {
  reject({
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
