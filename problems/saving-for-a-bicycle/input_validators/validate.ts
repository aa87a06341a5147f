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

readInteger({ uz: 'narx', en: 'the price', ru: 'цена' }, 1, 1e6, ' ');
readInteger({ uz: 'birinchi kungi pul', en: 'the first deposit', ru: 'первый взнос' }, 1, 1000, ' ');
readInteger({ uz: 'kunlik oʻsish', en: 'the daily increase', ru: 'ежедневная прибавка' }, 0, 1000, '\n');
if (position < input.length) {
  reject({
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
