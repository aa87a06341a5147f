import { readFileSync } from 'node:fs';

type Words = Record<'uz' | 'en' | 'ru', string>;

const PIECES = ['Shoh', 'Farzin', 'Ruh', 'Fil', 'Ot'];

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

const words = (lines[0] ?? '').split(' ');
if (words.length !== 2) {
  reject(1, {
    uz: 'dona va katak bitta boʻsh joy bilan ajratib yoziladi, masalan «Ot E4»',
    en: 'expected a piece and a square with one space between them, as in "Ot E4"',
    ru: 'ожидаются фигура и поле через один пробел, например «Ot E4»',
  });
}
if (!PIECES.includes(words[0])) {
  reject(1, {
    uz: `dona shulardan biri boʻlishi kerak: ${PIECES.join(', ')}`,
    en: `the piece must be one of ${PIECES.join(', ')}`,
    ru: `фигура должна быть одной из этих: ${PIECES.join(', ')}`,
  });
}
if (!/^[A-H][1-8]$/.test(words[1])) {
  reject(1, {
    uz: 'katak A1 dan H8 gacha boʻlishi kerak',
    en: 'the square must be from A1 to H8',
    ru: 'поле должно быть от A1 до H8',
  });
}
if (lines.length > 1) {
  reject(2, {
    uz: 'maʼlumotlar shu yerda tugashi kerak',
    en: 'expected the end of the input',
    ru: 'здесь данные должны закончиться',
  });
}

process.exit(42);
