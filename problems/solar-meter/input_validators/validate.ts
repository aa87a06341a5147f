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
  const sign = input[position] === '-' ? -1 : 1;
  if (sign < 0) position++;
  const start = position;
  let value = 0;
  for (let digit; (digit = input.charCodeAt(position) - 48) >= 0 && digit <= 9; position++) {
    value = value * 10 + sign * digit;
  }
  const isPlain = (sign > 0 && position === start + 1) || (position > start && input[start] !== '0');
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

function readRow(what: Words, count: number, min: number, max: number): void {
  for (let i = 1; i <= count; i++) readInteger(what, min, max, i < count ? ' ' : '\n');
}

const n = readInteger(
  { uz: 'koʻrsatkichlar soni', en: 'the number of readings', ru: 'число показаний' },
  1,
  1e6,
  ' ',
);
readInteger({ uz: 'eng qisqa davr', en: 'the shortest period', ru: 'кратчайший период' }, 1, n, '\n');
readRow({ uz: 'koʻrsatkich', en: 'a reading', ru: 'показание' }, n, -100_000, 100_000);
if (position < input.length) {
  reject({
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
