import { readFileSync } from 'node:fs';

type Words = Record<'uz' | 'en' | 'ru', string>;

const MAX_GRIDS = 100;
const MAX_SIZE = 10;

const lines = readFileSync(0, 'utf8').split('\n');
let lineNumber = 0;

function reject(reason: Words, line = lineNumber): never {
  console.error(`[uz] ${line}-satr: ${reason.uz}.`);
  console.error(`[en] Line ${line}: ${reason.en}.`);
  console.error(`[ru] Строка ${line}: ${reason.ru}.`);
  process.exit(43);
}

function nextLine(what: Words): string {
  lineNumber++;
  if (lineNumber > lines.length) {
    reject({
      uz: `${what.uz} kutilgan edi, lekin maʼlumotlar tugadi`,
      en: `expected ${what.en}, but the input has ended`,
      ru: `ожидается ${what.ru}, но данные закончились`,
    });
  }
  return lines[lineNumber - 1];
}

function nextInteger(what: Words, max: number): number {
  const line = nextLine(what);
  if (!/^[1-9]\d*$/.test(line) || Number(line) > max) {
    reject({
      uz: `faqat ${what.uz} kutilgan edi: 1 dan ${max} gacha butun son`,
      en: `expected only ${what.en}, an integer from 1 to ${max}`,
      ru: `ожидается только ${what.ru} — целое число от 1 до ${max}`,
    });
  }
  return Number(line);
}

if (lines.pop() !== '') {
  reject(
    {
      uz: 'satr yangi satr belgisi bilan tugashi kerak',
      en: 'the line must end with a newline',
      ru: 'строка должна заканчиваться переводом строки',
    },
    lines.length + 1,
  );
}

const count = nextInteger({ uz: 'jadvallar soni', en: 'the number of grids', ru: 'число таблиц' }, MAX_GRIDS);
for (let k = 1; k <= count; k++) {
  const n = nextInteger(
    { uz: `${k}-jadval oʻlchami`, en: `the size of grid ${k}`, ru: `размер таблицы ${k}` },
    MAX_SIZE,
  );
  let above = '';
  for (let r = 1; r <= n; r++) {
    const row = nextLine({
      uz: `${k}-jadvalning ${r}-qatori`,
      en: `row ${r} of grid ${k}`,
      ru: `строка ${r} таблицы ${k}`,
    });
    const stray = row.search(/[^.A-Z]/);
    if (stray >= 0) {
      reject({
        uz: `${stray + 1}-belgi nuqta yoki A dan Z gacha harf boʻlishi kerak`,
        en: `character ${stray + 1} must be a dot or a letter from A to Z`,
        ru: `символ ${stray + 1} должен быть точкой или буквой от A до Z`,
      });
    }
    if (row.length !== n) {
      reject({
        uz: `qator uzunligi ${row.length} emas, ${n} boʻlishi kerak`,
        en: `the row's length must be ${n}, but is ${row.length}`,
        ru: `длина строки должна быть ${n}, а не ${row.length}`,
      });
    }
    for (let c = 0; c < n; c++) {
      if (row[c] === '.') continue;
      if (row[c] === row[c - 1]) {
        reject({
          uz: `${c + 1}-ustundagi ${row[c]} chapidagi harf bilan bir xil`,
          en: `the ${row[c]} in column ${c + 1} repeats the letter to its left`,
          ru: `буква ${row[c]} в столбце ${c + 1} совпадает с буквой слева`,
        });
      }
      if (row[c] === above[c]) {
        reject({
          uz: `${c + 1}-ustundagi ${row[c]} tepasidagi harf bilan bir xil`,
          en: `the ${row[c]} in column ${c + 1} repeats the letter above it`,
          ru: `буква ${row[c]} в столбце ${c + 1} совпадает с буквой сверху`,
        });
      }
    }
    above = row;
  }
}
if (lineNumber < lines.length) {
  reject(
    {
      uz: 'maʼlumotlar shu yerda tugashi kerak',
      en: 'expected the end of the input',
      ru: 'здесь данные должны закончиться',
    },
    lineNumber + 1,
  );
}

process.exit(42);
