import { readFileSync } from 'node:fs';

type Words = Record<'uz' | 'en' | 'ru', string>;

const MAX_FLOORS = 10;
const MAX_SIDE = 50;

function reject(line: number, reason: Words): never {
  console.error(`[uz] ${line}-satr: ${reason.uz}.`);
  console.error(`[en] Line ${line}: ${reason.en}.`);
  console.error(`[ru] Строка ${line}: ${reason.ru}.`);
  process.exit(43);
}

const lines = readFileSync(0, 'utf8').split('\n');
if (lines.pop() !== '') {
  reject(lines.length + 1, {
    uz: 'satr yangi satr belgisi bilan tugashi kerak',
    en: 'the line must end with a newline',
    ru: 'строка должна заканчиваться переводом строки',
  });
}

const header = /^(0|[1-9]\d*) (0|[1-9]\d*) (0|[1-9]\d*)$/.exec(lines[0] ?? '');
if (!header) {
  reject(1, {
    uz: 'bittadan boʻsh joy bilan ajratilgan uchta butun son F, R va C kutilgan edi',
    en: 'expected three integers F, R and C, with one space between them',
    ru: 'ожидаются три целых числа F, R и C через один пробел',
  });
}
const [floors, rows, columns] = header.slice(1).map(Number);
if (floors < 1 || floors > MAX_FLOORS) {
  reject(1, {
    uz: `F 1 dan ${MAX_FLOORS} gacha boʻlishi kerak`,
    en: `F must be from 1 to ${MAX_FLOORS}`,
    ru: `F должно быть от 1 до ${MAX_FLOORS}`,
  });
}
if (rows < 1 || rows > MAX_SIDE) {
  reject(1, {
    uz: `R 1 dan ${MAX_SIDE} gacha boʻlishi kerak`,
    en: `R must be from 1 to ${MAX_SIDE}`,
    ru: `R должно быть от 1 до ${MAX_SIDE}`,
  });
}
if (columns < 1 || columns > MAX_SIDE) {
  reject(1, {
    uz: `C 1 dan ${MAX_SIDE} gacha boʻlishi kerak`,
    en: `C must be from 1 to ${MAX_SIDE}`,
    ru: `C должно быть от 1 до ${MAX_SIDE}`,
  });
}

const lastLine = 1 + floors * rows;
const floorOf = (line: number): number => Math.floor((line - 2) / rows) + 1;

let entranceLine: number | undefined;
const rampLines = new Map<string, number[]>();

for (let line = 2; line <= lastLine; line++) {
  if (line > lines.length) {
    reject(line, {
      uz: `${floorOf(line)}-qavatning qatori kutilgan edi, lekin maʼlumotlar tugadi`,
      en: `expected a row of floor ${floorOf(line)}, but the input has ended`,
      ru: `ожидается ряд этажа ${floorOf(line)}, но данные закончились`,
    });
  }
  const row = lines[line - 1];
  const stray = row.search(/[^ *CE·1-9]/);
  if (stray >= 0) {
    reject(line, {
      uz: `${stray + 1}-belgi boʻsh joy, *, C, E, · (U+00B7) yoki 1 dan 9 gacha raqam boʻlishi kerak`,
      en: `character ${stray + 1} must be a space, *, C, E, · (U+00B7) or a digit from 1 to 9`,
      ru: `символ ${stray + 1} должен быть пробелом, *, C, E, · (U+00B7) или цифрой от 1 до 9`,
    });
  }
  if (row.length !== columns) {
    reject(line, {
      uz: `qator uzunligi boʻsh joylar bilan birga ${row.length} emas, ${columns} boʻlishi kerak`,
      en: `the row's length, counting spaces, must be ${columns}, but is ${row.length}`,
      ru: `длина ряда вместе с пробелами должна быть ${columns}, а не ${row.length}`,
    });
  }

  for (const symbol of row.match(/[E1-9]/g) ?? []) {
    if (symbol === 'E') {
      if (entranceLine !== undefined) {
        reject(line, {
          uz: `bu ikkinchi kirish, birinchisi ${entranceLine}-satrda`,
          en: `a second entrance; the first is on line ${entranceLine}`,
          ru: `это второй въезд, первый — в строке ${entranceLine}`,
        });
      }
      entranceLine = line;
      continue;
    }
    const ends = rampLines.get(symbol) ?? [];
    if (ends.length === 2) {
      reject(line, {
        uz: `${symbol}-pandusning uchinchi uchi bor`,
        en: `ramp ${symbol} has a third end`,
        ru: `у пандуса ${symbol} есть третий конец`,
      });
    }
    if (ends.length === 1 && floorOf(ends[0]) === floorOf(line)) {
      reject(line, {
        uz: `${symbol}-pandusning ikkala uchi ham ${floorOf(line)}-qavatda`,
        en: `both ends of ramp ${symbol} are on floor ${floorOf(line)}`,
        ru: `оба конца пандуса ${symbol} находятся на этаже ${floorOf(line)}`,
      });
    }
    rampLines.set(symbol, [...ends, line]);
  }
}

if (lines.length > lastLine) {
  reject(lastLine + 1, {
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}
if (entranceLine === undefined) {
  reject(lastLine, {
    uz: 'xaritada E kirishi yoʻq',
    en: 'the map ends without an entrance E',
    ru: 'на карте нет въезда E',
  });
}
for (const [digit, ends] of rampLines) {
  if (ends.length === 1) {
    reject(ends[0], {
      uz: `${digit}-pandusning ikkinchi uchi yoʻq`,
      en: `ramp ${digit} has no other end`,
      ru: `у пандуса ${digit} нет второго конца`,
    });
  }
}

process.exit(42);
