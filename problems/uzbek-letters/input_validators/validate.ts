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

function readWord(maxLength: number, forbidden: RegExp, allowed: Words): string {
  const end = input.indexOf('\n', position);
  if (end < 0) {
    reject({
      uz: 'satr yangi satr belgisi bilan tugashi kerak',
      en: 'the line must end with a newline',
      ru: 'строка должна заканчиваться переводом строки',
    });
  }
  const word = input.slice(position, end);
  const stray = word.search(forbidden);
  if (stray >= 0) {
    reject({
      uz: `${stray + 1}-belgi ${allowed.uz} boʻlishi kerak`,
      en: `character ${stray + 1} must be ${allowed.en}`,
      ru: `символ ${stray + 1} должен быть ${allowed.ru}`,
    });
  }
  if (word.length < 1 || word.length > maxLength) {
    reject({
      uz: `1 tadan ${maxLength} tagacha belgi boʻlishi kerak`,
      en: `expected from 1 to ${maxLength} characters`,
      ru: `должно быть от 1 до ${maxLength} символов`,
    });
  }
  position = end + 1;
  line++;
  return word;
}

const word = readWord(100, /[^a-z']/, {
  uz: 'a dan z gacha harf yoki apostrof',
  en: 'a letter from a to z or an apostrophe',
  ru: 'буквой от a до z или апострофом',
});
const mark = word.search(/(?<![og])'/);
if (mark >= 0) {
  reject(
    {
      uz: `${mark + 1}-oʻrindagi apostrof o yoki g dan keyin kelishi kerak`,
      en: `the apostrophe in column ${mark + 1} must follow o or g`,
      ru: `апостроф в позиции ${mark + 1} должен стоять после o или g`,
    },
    1,
  );
}
if (position < input.length) {
  reject({
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
