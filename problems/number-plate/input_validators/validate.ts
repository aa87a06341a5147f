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

readWord(12, /[^A-Z\d]/, {
  uz: 'raqam yoki A dan Z gacha harf',
  en: 'a digit or a letter from A to Z',
  ru: 'цифрой или буквой от A до Z',
});
if (position < input.length) {
  reject({
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
