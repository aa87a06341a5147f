import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRoster } from '../../../server/classes/roster/read-roster.ts';
import { decodeRoster } from '../../../server/classes/roster/roster-file.ts';
import { freeUsernames } from '../../../server/classes/roster/usernames.ts';
import { Refusal } from '../../../server/platform/refusal.ts';
import { sheetOf, workbookOf } from '../../support/workbooks.ts';
import { zipOf } from '../../support/zips.ts';

const namesIn = (text: string) =>
  readRoster(text).entries.map(({ fullName, fault }) => fault?.[0] ?? fullName);
const faultsIn = (text: string) =>
  readRoster(text).entries.flatMap(({ row, fault }) => (fault ? [[row, ...fault]] : []));

describe('a roster as people keep it', () => {
  it.each([
    'Aliyev Vali\nKarimova Oʻgʻiloy',
    '\n\n  Aliyev   Vali \r\n\r\nKarimova\u00a0Oʻgʻiloy\u200b\r\n',
    '1. Aliyev Vali\n2) Karimova Oʻgʻiloy\n3.',
    '7-A sinf roʻyxati\nAliyev Vali\nKarimova Oʻgʻiloy\nJami: 2',
    '1\tAliyev\tVali\t2013-01-02\n2\tKarimova\tOʻgʻiloy\t2013-05-06',
    'Aliyev Vali;erkak\nKarimova Oʻgʻiloy;ayol',
    'Aliyev Vali;student\nKarimova Oʻgʻiloy;student',
    'Aliyev,Vali\nKarimova,Oʻgʻiloy',
    'Students\nAliyev Vali\nKarimova Oʻgʻiloy',
    'Students\nNo.,Surname,First name\n1,Aliyev,Vali\n2,Karimova,Oʻgʻiloy',
    'sep=;\nStudent ID;Full name;Parent name\n17;Aliyev Vali;Aliyev Ali\n18;Karimova Oʻgʻiloy;Karimov Olim',
    "12-maktab, 7-A;;\n;;\nT/r;O'quvchining F.I.Sh.;Tug'ilgan yili\n1;Aliyev Vali;2013\n;;\n2;Karimova Oʻgʻiloy;2013\n3;;",
    'Familiyasi;Ismi;Sharifi\nAliyev;Vali;-\nKarimova;Oʻgʻiloy;',
    '№;Ф. И. О. ученика\n1;Aliyev Vali\n№;Ф. И. О. ученика\n2;Karimova Oʻgʻiloy\nИтого;2',
    '"Фамилия, имя, отчество",Пол\nAliyev Vali,м\n"Karimova\nOʻgʻiloy",ж',
    'Фамилия\tИмя\tФИО\nAliyev\tVali\tAliyev Vali\nKarimova\tOʻgʻiloy\tKarimova Oʻgʻiloy',
    'Т/р;Ўқувчининг фамилияси ва исми\n1; "Aliyev Vali"\n2;="Karimova Oʻgʻiloy"',
    'No,Name of contestant,Form\n1,Aliyev Vali,7A\n2,Karimova Oʻgʻiloy,7A',
    'ФИО слушателя;Группа\nAliyev Vali;7А\nKarimova Oʻgʻiloy;7А',
    'Фамилия участника;Имя участника;Имя родителя\nAliyev;Vali;Ali\nKarimova;Oʻgʻiloy;Olim',
    'Т/р;Фамилия, имя, отчество (если есть);Пол\n1;Aliyev Vali;м\n2;Karimova Oʻgʻiloy;ж',
    'Nr.;Teilnehmer;Jahrgang\n1;Aliyev Vali;7\n2;Karimova Oʻgʻiloy;7',
    'Ishtirokchilar\nAliyev Vali\nKarimova Oʻgʻiloy',
    'Students\n1;Aliyev Vali\n2;Karimova Oʻgʻiloy',
    'Student,ID,Section,Quiz\n,,,Muted\n  Top Score,,,20\nAliyev Vali,71,A,18\nKarimova Oʻgʻiloy,75,A,',
    'Name;Mark\nAliyev Vali;1\nKarimova Oʻgʻiloy;',
    '№;F.I.Sh.\n1;Aliyev Vali\n;Karimova Oʻgʻiloy',
    '№;F.I.Sh. (lotin harflarida)\n1;Aliyev Vali\n2;Karimova Oʻgʻiloy\n\n;Mudir\n;Olimova Nodira',
    '№;ФИО\n1;Aliyev Vali\n;Вторая группа\n2;Karimova Oʻgʻiloy\n;Классный руководитель',
    'Aliyev Vali\nKarimova Oʻgʻiloy\nDirektor Olimov N.\nImzo: ______',
  ])('%j', (text) => {
    expect(namesIn(text)).toEqual(['Aliyev Vali', 'Karimova Oʻgʻiloy']);
  });

  it('keeps a comma that is part of a name, and a student called Sharif', () => {
    expect(namesIn('Name\nAliyev, Vali\nKarimov, Olim')).toEqual(['Aliyev, Vali', 'Karimov, Olim']);
    expect(namesIn('Vali\nSharif\nOlim')).toEqual(['Vali', 'Sharif', 'Olim']);
    expect(namesIn('Anna Fish\nStudent One\nOlimov S.')).toEqual(['Anna Fish', 'Student One', 'Olimov S.']);
  });

  it.each(['Ученица', 'Ученик', 'ФИ (полностью);Пол'])('takes no patronymic alone, beside %s', (heading) => {
    const names = namesIn(`№;Отчество;${heading}\n1;Ильич;Ли Ян`);
    expect(names).toEqual([expect.stringContaining('Ли Ян')]);
  });

  it.each([
    ['Username\nali07\nvali', ['roster.no-name', 'roster.no-name']],
    ['№;Отчество\n1;Ильич', ['roster.no-name']],
    ['Name\nОлеговна\nAli oʻgʻli', ['roster.patronymic', 'roster.patronymic']],
  ])('offers nobody from %j', (text, faults) => {
    expect(namesIn(text)).toEqual(faults);
  });

  it('follows the teacher’s header, columns and ticks', () => {
    const text = 'Wer;Konto;Eltern\nAli;ali1;Olim\nVali;vali1;Bek\nZebo;zebo1;Nur\nTotal;total1;Umar';
    const corrections = { headerRow: 1, columns: { name: [0], username: 1 }, included: [5], excluded: [3] };
    const { entries, skipped } = readRoster(text, corrections);
    expect(entries.map(({ fullName, username }) => `${fullName} ${username}`)).toEqual([
      'Ali ali1',
      'Zebo zebo1',
      'Total total1',
    ]);
    expect(skipped).toEqual([{ row: 3, text: 'Vali vali1 Bek' }]);
  });

  it('says what it passed over', () => {
    expect(readRoster('7-A;;\n№;Имя;Имя пользователя;Пароль\n1;Анна;anna;x1\nВсего;1')).toMatchObject({
      entries: [{ row: 3, fullName: 'Анна', username: 'anna' }],
      skipped: [
        { row: 1, text: '7-A' },
        { row: 4, text: 'Всего 1' },
      ],
      columns: [
        { use: '' },
        { use: 'name' },
        { use: 'username' },
        { heading: 'Пароль', sample: 'x1', use: '' },
      ],
    });
  });

  it('is the same in each encoding that Excel writes', async () => {
    const text = 'ФИО\r\nЯн Ли\r\n';
    const cp1251 = Buffer.from('d4c8ce0d0adfed20cbe80d0a', 'hex');
    for (const bytes of [cp1251, Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, 'utf16le')])
      expect(namesIn((await decodeRoster(bytes, '')).text)).toEqual(['Ян Ли']);
  });

  it('is read from a workbook’s sheet that is named as the class, with its row numbers', async () => {
    const listOf = (name: string) => sheetOf([[], ['', '№', 'ФИО', 'Login'], ['', 1, name, 2031]]);
    const bytes = workbookOf({
      Blank: '',
      Hidden: listOf('Код'),
      '7 A': listOf('Ли Ян'),
      '7 B': listOf('Ким &quot;Ан&quot;\nСу'),
    });
    const { text, ...sheets } = await decodeRoster(bytes, '7-b');
    expect(sheets).toEqual({ sheet: '7 B', otherSheets: ['7 A'] });
    expect(readRoster(text).entries).toMatchObject([{ row: 3, fullName: 'Ким "Ан" Су', username: '2031' }]);
  });

  it('loses no numbered student and offers nobody else, whatever stands around them', () => {
    const phrase = fc.stringMatching(/^[A-ZА-Я][a-zа-я]{5,9}( [A-Za-z][a-z]{5,9}){0,2}$/);
    const around = fc.array(phrase, { maxLength: 3 });
    fc.assert(
      fc.property(
        around,
        phrase,
        fc.integer({ min: 1, max: 9 }),
        around,
        (titles, heading, count, signatures) => {
          const names = Array.from({ length: count }, (_, index) => `Aliyev ${'BCDFGHJKL'[index]}ali`);
          const numbered = names.map((name, index) => `${index + 1};${name}`);
          const lines = [
            ...titles.map((title) => `${title};`),
            `№;${heading}`,
            ...numbered,
            ';',
            ...signatures.map((line) => `;${line}`),
          ];
          expect(namesIn(lines.join('\n'))).toEqual(names);
        },
      ),
      { seed: 9 },
    );
  });

  it('gives back any table that is written out, with its row numbers', () => {
    const word = fc.stringMatching(/^[A-ZА-Я][a-zа-я]{1,6}(ʻ|'|-|, )?[a-z]{1,3}ov$/);
    const students = fc.uniqueArray(fc.tuple(word, fc.nat(2)), {
      minLength: 1,
      selector: ([name]) => name.replace(/[ʻ']/, '').replace(', ', '-'),
    });
    const layout = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      bom: fc.boolean(),
    });
    const heading = fc.constantFrom('Full name', 'F.I.Sh.', 'ФИО', 'Oʻquvchi');
    fc.assert(
      fc.property(students, layout, heading, (list, options, name) => {
        const rows = [
          ['Term 1; 2026, autumn', '', ''],
          ['№', name, 'Login'],
        ];
        const entries = list.map(([fullName, gap], index) => {
          rows.push(...Array.from({ length: gap }, () => ['', '', '']));
          return { row: rows.push([String(index), fullName, `u${index}`]), fullName, username: `u${index}` };
        });
        expect(readRoster(stringify(rows, options)).entries).toEqual(entries);
      }),
      { seed: 9 },
    );
  });
});

describe('a faulty roster', () => {
  it('has each fault named by its row', () => {
    const rows = [
      'Name;Login',
      "O'ktam Aliyev;",
      '',
      'aliyev OʻKTAM;',
      ';lost',
      'O?g?iloy;',
      '=1+1;',
      'Vali;вали',
      'Olim;olim',
      'Ali;OLIM',
      'Ali;Vali;vali',
    ];
    expect(faultsIn(rows.join('\n'))).toEqual([
      [4, 'roster.same-name', { row: 2 }],
      [5, 'roster.no-name'],
      [6, 'roster.lost-letters'],
      [7, 'student.name-rule', { max: 100 }],
      [8, 'account.username-rule', { min: 2, max: 32 }],
      [10, 'roster.same-username', { row: 9 }],
      [11, 'roster.too-wide'],
    ]);
  });

  it('allows namesakes who are told apart', () => {
    expect(faultsIn('Name;Login\nAli Valiyev;ali1\nAli Valiyev;ali2\nAli Valiyev (2);')).toEqual([]);
  });

  it.each([
    ['', /no students/],
    ['Name;Login\n;;\n', /no students/],
    ['Name;Login\nAli;ali\n"Vali;vali\nOlim;olim', /Row 3 opens a quotation mark/],
    ['No;Name\n1;Ali\n2;"Vali\n3;Olim', /Row 3 opens a quotation mark/],
    ['Ali\n'.repeat(201), /at most 200/],
  ])('is refused whole: %#', (text, message) => {
    expect(() => readRoster(text)).toThrow(message);
  });

  it.each<[string, () => Buffer, RegExp]>([
    ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49', 'hex'), /not text/],
    ['an .xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save the list as/],
    ['an .ods', () => zipOf({ 'content.xml': '<document/>' }), /Save the list as/],
    ['half a workbook', () => workbookOf({ A: sheetOf([['Ali']]) }).subarray(0, 300), /damaged/],
    [
      'a workbook of huge parts',
      () => zipOf([{ name: 'xl/workbook.xml', statedBytes: 2 ** 30 }]),
      /holds too much/,
    ],
    [
      'parts larger than they say',
      () => zipOf([{ name: 'xl/workbook.xml', content: ' '.repeat(9999), statedBytes: 9 }]),
      /damaged/,
    ],
  ])('is told from %s', async (_, bytes, message) => {
    await expect(decodeRoster(bytes(), '')).rejects.toThrow(message);
  });

  it('never fails with anything but a refusal', () => {
    const piece = fc.constantFrom(
      'Name',
      'Login',
      'Ali',
      '1',
      '"',
      ';',
      ',',
      '\t',
      '\n',
      ' ',
      'list',
      'Jami',
    );
    function failureOf(text: string) {
      try {
        return void readRoster(text);
      } catch (error) {
        return error instanceof Refusal && !error.message.includes('NaN') ? undefined : error;
      }
    }
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 20 }), (text) => {
        expect(failureOf(text)).toBeUndefined();
      }),
      { seed: 9, numRuns: 300 },
    );
  });
});

it.each([
  ['7-A', '7a-02'],
  ['10 «Б» класс', '10b-02'],
  ['Robotics club', 'robotics-02'],
  ['Кружок', 'c5-02'],
])('makes usernames for %s from the class, past those that are taken', (name, expected) => {
  expect(freeUsernames({ id: 5, name }, (username) => username.endsWith('-01')).next().value).toBe(expected);
});
