import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { indexWords, searchQuery } from '../../../../server/problems/catalog/search-words.ts';
import { Database } from '../../../../server/platform/database/database.ts';

const database = new Database(':memory:');
database.runScript('CREATE VIRTUAL TABLE texts USING fts5 (name, detail = column)');
afterAll(() => database.close());

function finds(typed: string, text: string): boolean {
  database.run('REPLACE INTO texts (rowid, name) VALUES (1, ?)', indexWords(text));
  return database.get('SELECT 1 FROM texts WHERE name MATCH ?', searchQuery(typed)) !== undefined;
}

it.each([
  ['yoʻl', 'йўл'],
  ['Yigʻindi', 'ЙИҒИНДИ'],
  ['maʼlumot', 'маълумот'],
  ['yechim', 'ечим'],
  ['eng qisqa', 'энг қисқа'],
  ['shaxmat', 'шахмат'],
  ['hisoblash', 'ҳисоблаш'],
  ['sikl', 'цикл'],
  ['funksiya', 'функция'],
  ['matritsa', 'матрица'],
  ['yozuv', 'ёзув'],
  ['obyekt', 'объект'],
  ['iyerarxiya', 'иерархия'],
  ['kompyuter', 'компьютер'],
  ['toʻgʻri uchburchak', 'tõğri uçburçak'],
  ['трёх', 'трех'],
  ['йод', 'йод'.normalize('NFD')],
])('takes %s and %s for the same', (one, other) => {
  expect([finds(one, other), finds(other, one)]).toEqual([true, true]);
});

it('takes any apostrophe for any other, or for none', () => {
  const spellings = ["'‘’`´ʻʼ".split(''), ''].flat().map((mark) => `to${mark}g${mark}ri ma${mark}no`);
  expect(spellings.flatMap((typed) => spellings.filter((text) => !finds(typed, text)))).toEqual([]);
});

it.each([
  ['йул', 'Eng qisqa yoʻl'],
  ['киска', 'Eng qisqa yoʻl'],
  ['shahmat', 'shaxmat'],
  ['son', 'sonlarning'],
  ['sonlar', 'sonlarning'],
  ['shaxmatda', 'Shaxmat donalari'],
  ['shaxmat masalasi', 'Shaxmat donalari'],
  ['shaxmat haqida masala', 'Shaxmat donalari'],
  ['masalalar', 'Bu masalada'],
  ['yoʻllarining', 'Eng qisqa yoʻl'],
  ['sonni', 'son'],
  ['boʻlagidan', 'boʻlakka'],
  ['boʻlak', 'boʻlagi'],
  ['задача про шахматную доску', 'Шахматы на доске'],
  ['кратчайшими маршрутами', 'кратчайший маршрут'],
  ['массивов', 'массив'],
  ['sorting', 'sorted'],
  ['a+b', 'Print $a + b$.'],
  ['А + Б', 'a+b'],
  ['b+c', '$a+b+c$'],
  ['n*m', '$n \\times m$'],
  ['10^9', '$10^{9}$'],
  ['c++', 'in C++'],
  ['s', 'sum'],
  ['graphs', 'a graph'],
  ['доска', 'на доске'],
  ['"yoʻl", eng!', 'Eng qisqa yoʻl'],
])('finds %j in %j', (typed, text) => expect(finds(typed, text)).toBe(true));

it.each([
  ['uzun yoʻl', 'Eng qisqa yoʻl'],
  ['uzun OR yoʻl', 'Eng qisqa yoʻl'],
  ['shaxmat masalasi', 'Bu masalada'],
  ['a+b', 'a box of a and b'],
  ['a+b', '$a - b$'],
  ['c++', 'a, b and c'],
  ['a b', 'apple box'],
  ['доска', 'доступ'],
  ['oʻn', 'unga'],
  ['cdot', '$a \\cdot b$'],
  ['*', 'anything'],
  ['ь', 'anything'],
])('does not find %j in %j', (typed, text) => expect(finds(typed, text)).toBe(false));

it('finds any text by itself, and no sign in a query is an error', () => {
  const signs = fc.constantFrom(...`"*^:(){}-+,. \0'ёеъцoʻқİ²½`.split(''), 'NEAR', 'NOT ');
  const text = fc
    .array(fc.oneof(signs, fc.string({ unit: 'binary', maxLength: 1 })))
    .map((parts) => `word ${parts.join('')}`);
  fc.assert(
    fc.property(
      text.filter((typed) => !typed.includes('\\')),
      (typed) => {
        expect(finds(typed, typed)).toBe(true);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
