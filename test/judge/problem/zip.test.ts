import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractZip, listLooseTests, MAX_TESTS, ProblemError, UPLOAD_LIMITS } from '../../../judge/index.ts';
import { useFolder } from '../../support/judge.ts';
import { type ZipEntry, zipOf } from '../../support/zips.ts';

const folder = useFolder();
const PAIR = { '1.in': '1 2\n'.repeat(20), '1.out': '3\n' };

/** Unpacks one level down, so that a path which gets out lands where the test can see it. */
async function unpack(zip: Buffer, limits = {}) {
  const parent = mkdtempSync(join(folder, 'zip-'));
  const [path, directory] = [join(parent, 'tests.zip'), join(parent, 'inside')];
  writeFileSync(path, zip);
  mkdirSync(directory);
  try {
    await extractZip(path, directory, { name: 'tests.zip', limits: { ...UPLOAD_LIMITS, ...limits } });
  } finally {
    expect(readdirSync(parent)).toEqual(['inside', 'tests.zip']);
  }
  return directory;
}

test('skips and lists what is no test', async () => {
  const directory = await unpack(
    zipOf({ 't/1.in': '', 't/1.out': '', 't/2.out': '', '__MACOSX/t/._1.in': '', '.DS_Store': '' }),
  );
  expect(listLooseTests(directory)).toMatchObject({
    tests: [{ name: '1' }],
    skipped: ['.DS_Store', '__MACOSX'],
    unpaired: ['t/2.out'],
  });
});

test('reads names in cp866, with backslashes', async () => {
  const name = (rest: string) => Buffer.concat([Buffer.of(0xe2, 0xa5, 0xe1, 0xe2), Buffer.from(rest)]);
  const directory = await unpack(
    zipOf([{ name: name('\\1.in') }, { name: name('\\1.out') }, { name: '2.in' }]),
  );
  expect(listLooseTests(directory).tests.map((each) => [each.name, each.answerPath !== undefined])).toEqual([
    ['2', false],
    ['тест/1', true],
  ]);
});

test('reads names in UTF-8 that the zip does not declare, and short ones in cp866', async () => {
  const names = [
    Buffer.from('oʻzbek.in'),
    Buffer.from('e6a8e4e02e696e', 'hex'),
    Buffer.from('ef2e696e', 'hex'),
  ];
  const { tests } = listLooseTests(await unpack(zipOf(names.map((name) => ({ name })))));
  expect(tests.map(({ name }) => name).toSorted()).toEqual(['oʻzbek', 'цифр', 'я']);
});

test('follows a link that stays inside', async () => {
  const directory = await unpack(
    zipOf([
      { name: 'a/1.in', content: '7' },
      { name: 'b/1.in', content: '../a/1.in', isLink: true },
    ]),
  );
  expect(readFileSync(join(directory, 'b/1.in'), 'utf8')).toBe('7');
});

test.each<[string, string, ZipEntry[]]>([
  ['outside-path', '../out', [{ name: '../out' }]],
  ['outside-path', '../out', [{ name: '..\\out' }]],
  ['outside-path', `${folder}/out`, [{ name: `${folder}/out` }]],
  ['outside-path', '1.in', [{ name: '1.in', content: '../tests.zip', isLink: true }]],
  [
    'outside-path',
    'a/up',
    [
      { name: 'a/here', content: '..', isLink: true },
      { name: 'a/up', content: '../..', isLink: true },
    ],
  ],
  ['outside-path', 'up', [{ name: 'up', content: '..', isLink: true }, { name: 'up/out' }]],
  ['zip-encrypted', '1.in', [{ name: '1.in', isEncrypted: true }]],
  ['zip-method', '1.in', [{ name: '1.in', method: 12 }]],
  ['zip-corrupt', '1.in', [{ name: '1.in', content: Buffer.alloc(1e6), statedBytes: 10 }]],
  ['file-too-large', '1.in', [{ name: '1.in', statedBytes: 2 ** 28 }]],
  [
    'unpacks-too-large',
    'tests.zip',
    Array.from({ length: 17 }, (_, index) => ({ name: `${index}.in`, statedBytes: 2 ** 27 })),
  ],
  ['too-many-files', 'tests.zip', Array.from({ length: 20_001 }, (_, index) => ({ name: `${index}.in` }))],
  ['duplicate-path', '1.in', [{ name: '1.in' }, { name: '1.in' }]],
  ['bad-path', '1\n.in', [{ name: '1\n.in' }]],
])('refuses with %s, naming %j', async (kind, subject, entries) => {
  await expect(unpack(zipOf(entries))).rejects.toMatchObject({ fault: { kind, subject } });
});

test('refuses a zip that is past the packed limit, or is none', async () => {
  await expect(unpack(zipOf(PAIR), { packedMib: 0.0001 })).rejects.toThrow('larger than the limit');
  await expect(unpack(Buffer.from('PK'))).rejects.toThrow(/^tests.zip: the zip is damaged[^:]*$/);
  await expect(unpack(Buffer.from('Rar!'))).rejects.toThrow('tests.zip: only zip archives are read');
});

test('a damaged zip is refused by name, or gives files that are whole', async () => {
  const zip = zipOf(PAIR);
  const damage = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const damaged = Buffer.from(zip);
    for (const [offset, byte] of changes) damaged[offset] = byte;
    const contents = await unpack(damaged).then(
      (directory) => listLooseTests(directory).tests.map(({ inputPath }) => readFileSync(inputPath, 'utf8')),
      (error) => (error instanceof ProblemError ? [] : Promise.reject(error)),
    );
    expect(Object.values(PAIR)).toEqual(expect.arrayContaining(contents));
  });
  await fc.assert(property, { seed: 6, numRuns: 400 });
});

test.each([
  ['loose tests', (index: number) => `${index}.in`, {}],
  ['an ICPC package', (index: number) => `p/data/secret/${index}.in`, { 'p/problem.yaml': '' }],
  ['a Polygon package', (index: number) => `tests/${index}`, { 'problem.xml': '' }],
])('refuses too many tests in %s from the table of contents, and unpacks none', async (_, nameOf, others) => {
  const names = Array.from({ length: MAX_TESTS + 1 }, (_, index) => nameOf(index));
  const directory = mkdtempSync(join(folder, 'many-'));
  writeFileSync(
    `${directory}.zip`,
    zipOf({ ...others, ...Object.fromEntries(names.map((name) => [name, ''])) }),
  );
  await expect(extractZip(`${directory}.zip`, directory, { name: 'tests.zip' })).rejects.toMatchObject({
    fault: { kind: 'too-many-tests', subject: 'tests.zip' },
  });
  expect(readdirSync(directory)).toEqual([]);
});
