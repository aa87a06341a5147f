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
  { uz: 'qishloqlar soni', en: 'the number of villages', ru: 'число кишлаков' },
  2,
  200_000,
  ' ',
);
const m = readInteger({ uz: 'xatlar soni', en: 'the number of letters', ru: 'число писем' }, 1, n - 1, '\n');

// n - 1 roads that close no cycle connect all the villages.
const leader = new Int32Array(n + 1).map((_, village) => village);
function findLeader(village: number): number {
  while (leader[village] !== village) village = leader[village] = leader[leader[village]];
  return village;
}

for (let i = 1; i < n; i++) {
  const first = findLeader(
    readInteger({ uz: 'qishloq raqami', en: 'a village', ru: 'номер кишлака' }, 1, n, ' '),
  );
  const second = findLeader(
    readInteger({ uz: 'qishloq raqami', en: 'a village', ru: 'номер кишлака' }, 1, n, ' '),
  );
  if (first === second) {
    reject({
      uz: 'bu yoʻl halqa hosil qiladi',
      en: 'the road closes a cycle',
      ru: 'эта дорога замыкает цикл',
    });
  }
  leader[first] = second;
  readInteger({ uz: 'yoʻl uzunligi', en: 'the length', ru: 'длина дороги' }, 1, 10_000, '\n');
}

const hasLetter = new Uint8Array(n + 1);
for (let i = 1; i <= m; i++) {
  const village = readInteger(
    {
      uz: 'xat boradigan qishloq raqami',
      en: 'a village with a letter',
      ru: 'номер кишлака, куда идёт письмо',
    },
    2,
    n,
    i < m ? ' ' : '\n',
  );
  if (hasLetter[village]) {
    reject(
      {
        uz: `${village}-qishloq ikki marta koʻrsatilgan`,
        en: `village ${village} is listed twice`,
        ru: `кишлак ${village} указан дважды`,
      },
      n + 1,
    );
  }
  hasLetter[village] = 1;
}
if (position < input.length) {
  reject({
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
