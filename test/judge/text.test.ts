import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { CHUNK_BYTES, textSource } from '../../judge/compare/bytes.ts';
import { decodeText, normalizeTestText, sourceSize } from '../../judge/index.ts';
import { TestFile } from '../../judge/test-file.ts';

const normalizeTestBytes = (bytes: Buffer) => Buffer.concat([...new TestFile(textSource(bytes)).chunks()]);

const windows1251 = (text: string) => iconv.encode(text, 'windows-1251');

const WAYS_TO_SAVE = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'UTF-16LE with no BOM': (text: string) => Buffer.from(text, 'utf16le'),
  'UTF-16BE with no BOM': (text: string) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1251': windows1251,
};

test.each(Object.entries(WAYS_TO_SAVE))('a test saved as %s is stored as the clean one', (_, save) => {
  const line = fc.string({ unit: fc.constantFrom('1', '2', ' ', '*', 'я', 'Д') });
  fc.assert(
    fc.property(
      fc.array(line),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
      (middle, lineEnd, endsWell) => {
        const lines = [' 3', ...middle, 'x '];
        const saved = save(lines.join(lineEnd) + (endsWell ? lineEnd : ''));
        expect(normalizeTestBytes(saved).toString()).toBe(`${lines.join('\n')}\n`);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test.each(Object.entries(WAYS_TO_SAVE))('a file in %s reads the same in pieces as whole', (name, save) => {
  const unit = fc.constantFrom('\r', '\n', 'я', '1', ...(name === 'Windows-1251' ? [] : ['😀', '\uFEFF']));
  const bytesAUnit = name.startsWith('UTF-16') ? 2 : 1;
  fc.assert(
    fc.property(fc.nat(10), fc.string({ unit, maxLength: 14 }), (shortBy, seam) => {
      const saved = save('7'.repeat(CHUNK_BYTES / bytesAUnit - shortBy) + seam);
      expect(normalizeTestBytes(saved).equals(Buffer.from(normalizeTestText(decodeText(saved))))).toBe(true);
    }),
    { seed: 3, numRuns: 150 },
  );
});

const SHORT_FILES = [
  '8',
  '-1\n',
  '1000000000000000007\n',
  `${'7'.repeat(200)}\n`,
  'Да\n',
  'я\n',
  'яблоко\n',
  '1 Д',
  'Ян Ли\n',
  '№;F.I.Sh.\n1;O‘rinov G‘ayrat\n2;No’monov Ali\n',
  'Алиев Вали\nЎринов Шухрат\n',
  'BM — это марка\n',
  '// бы\nconsole.log(1)\n',
];

test.each(Object.entries(WAYS_TO_SAVE))(
  'short files saved as %s are read as they were typed',
  (name, save) => {
    const texts = [
      ...SHORT_FILES,
      ...(name === 'Windows-1251' ? [] : ['Qodirov Gʻayrat\n', 'Қодиров Ғайрат\n']),
    ];
    expect(texts.map((text) => decodeText(save(text)))).toEqual(texts);
    expect(texts.map((text) => normalizeTestBytes(save(text)).toString())).toEqual(
      texts.map(normalizeTestText),
    );
  },
);

test.each(['UTF-8', 'Windows-1251'] as const)('a letter far into a test in %s is read right', (name) => {
  const text = `${'1 2\n'.repeat(CHUNK_BYTES)}Да\n`;
  expect(normalizeTestBytes(WAYS_TO_SAVE[name](text)).toString().slice(-7)).toBe('1 2\nДа\n');
});

test.each([
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), false],
  [
    'UTF-8 with a broken letter',
    Buffer.concat([Buffer.from('Алиев Вали\nПетров '), Buffer.of(0xd0), Buffer.from(' Иванов')]),
    false,
  ],
  ['UTF-32', iconv.encode('1 2\n', 'utf-32'), false],
  ['a golfed source with control characters', Buffer.from('"\x01\x02\x1b"[n]'), true],
])('tells whether %s is text', (_, bytes, expected) => {
  expect([decodeText(bytes) !== undefined, new TestFile(textSource(bytes)).isText]).toEqual([
    expected,
    expected,
  ]);
});

test.each([
  [Buffer.from('1 я\n'), []],
  [Buffer.from('\uFEFF1\r\n2'), ['bom', 'line-ends', 'final-newline']],
  [Buffer.from('\uFEFF1\n', 'utf16le'), ['utf-16', 'bom']],
  [windows1251('Да\n'), ['windows-1251']],
])('says what it converted in %j', (bytes, conversions) => {
  const file = new TestFile(textSource(bytes));
  Array.from(file.chunks());
  expect([...file.conversions]).toEqual(conversions);
});

test('an empty file stays empty, and blank lines stay', () => {
  expect(normalizeTestBytes(Buffer.from('\uFEFF')).toString()).toBe('');
  expect(decodeText(Buffer.from('\r\n\r\n'))).toBe('\n\n');
});

test('any bytes that are not refused become text that is already normal', () => {
  fc.assert(
    fc.property(fc.uint8Array({ min: 5 }), (bytes) => {
      fc.pre(decodeText(bytes) !== undefined);
      const once = normalizeTestBytes(Buffer.from(bytes));
      expect(normalizeTestBytes(once).equals(once)).toBe(true);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test.each([
  ['a\r\nb', 3, 3],
  ['a\nb\n', 3, 3],
  ['a\r\n\r\n', 2, 2],
  ['\uFEFFa ', 2, 2],
  ['·😀', 6, 2],
])('%j counts %i bytes and %i characters', (text, bytes, characters) => {
  expect(sourceSize(text)).toEqual({ bytes, characters });
});
