import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprintPackage, readPackage } from '../../../judge/index.ts';
import { useFolder, useJudge } from '../../support/judge.ts';
import { sumPackage } from '../../support/packages.ts';

const folder = useFolder();
const fixture = useJudge(2);
const REFERENCE = 'reference: submissions/accepted/sum.js\n';
const generating = (runs: string) =>
  `${REFERENCE}generators:\n  pair: { source: pair.js, max_size: 9 }\ngenerate:\n  - ${runs}\n`;

async function build(changes = {}) {
  const { tests } = await fixture.judge.buildTestSet(await readPackage(sumPackage(folder, changes)));
  const read = (file) => readFileSync(fixture.files.path(file), 'utf8');
  return tests.map(({ name, input, answer }) => [name, read(input), read(answer)]);
}

test('the reference solver fills in answers, and tests are sorted as text', async () => {
  expect(
    await build({ 'data/secret/10.in': '5 5', 'data/secret/2.in': '1 1\n', 'data/secret/._2.in': 'x' }),
  ).toEqual([
    ['sample/1', '1 2\n', '3\n'],
    ['secret/1', '20 22\n', '42\n'],
    ['secret/10', '5 5\n', '10\n'],
    ['secret/2', '1 1\n', '2\n'],
  ]);
});

test('files as Windows saves them give the same tests', async () => {
  const saved = {
    'problem.yaml': '\uFEFFname: Sum\r\nlimits:\r\n',
    'data/sample/1.in': Buffer.from('\uFEFF1 2\r\n', 'utf16le'),
    'data/sample/1.ans': '\uFEFF3\r\n',
  };
  expect(await build(saved)).toEqual(await build());
});

test('a generator gets its seed, size and arguments, and repeats are dropped', async () => {
  const tests = await build({
    'hakam.yaml': generating('{ name: g, generator: pair, args: [007], seeds: 1-3 }'),
    'pair.js': 'const [seed, size, extra] = process.argv.slice(2); print(seed % 2, size + extra);',
  });
  expect(tests.slice(2)).toEqual([
    ['secret/g-1', '1 9007\n', '9008\n'],
    ['secret/g-2', '0 9007\n', '9007\n'],
  ]);
});

test("a generator's random numbers never change, or stored seeds would give other tests", async () => {
  const tests = await build({
    'hakam.yaml': generating('{ name: g, generator: pair, seeds: 1-2 }'),
    'pair.js': 'print(Math.floor(Math.random() * 1e6), Math.floor(Math.random() * 1e6));',
  });
  expect(tests.slice(2).map(([, input]) => input)).toEqual(['374469 345432\n', '415690 67980\n']);
});

test('limits are read, and a low memory limit is raised with a note', async () => {
  const problem = await readPackage(
    sumPackage(folder, { 'problem.yaml': 'name: 1.10\nlimits: { time_limit: 2.5, memory: 16 }' }),
  );
  expect(problem).toMatchObject({
    slug: 'sum',
    names: { en: '1.10' },
    raisedFromMemoryMib: 16,
    rules: { limits: { timeLimitMs: 2500, memoryLimitMib: 128, outputLimitMib: 16 } },
  });
});

test.each([
  ['comparison: tokens', { mode: 'tokens' }],
  ['comparison: exact', { mode: 'exact' }],
  [
    'comparison: floats\nrelative_tolerance: 1e-6',
    { mode: 'floats', absoluteTolerance: 0, relativeTolerance: 1e-6 },
  ],
])('%j sets the comparison', async (setting, comparison) => {
  expect((await readPackage(sumPackage(folder, { 'hakam.yaml': setting }))).rules.comparison).toEqual(
    comparison,
  );
});

test('the fingerprint follows content and names, not the place', () => {
  const fingerprints = [
    {},
    {},
    { 'data/secret/1.in': '20 23\n' },
    { 'data/secret/1.in': null, 'data/secret/2.in': '20 22\n' },
  ];
  expect(new Set(fingerprints.map((changes) => fingerprintPackage(sumPackage(folder, changes)))).size).toBe(
    3,
  );
});

test.each([
  [{ 'problem.yaml': null }, 'missing-file', 'problem.yaml', ''],
  [{ 'problem.yaml': 'name: [' }, 'invalid-setting', 'problem.yaml', 'line 1'],
  [
    { 'problem.yaml': 'name: A\nlimits: { time_limit: 31 }' },
    'invalid-setting',
    'problem.yaml',
    'limits.time_limit',
  ],
  [
    { 'problem.yaml': 'name: A\nlimits: { time_limit: "1,5" }' },
    'invalid-setting',
    'problem.yaml',
    'limits.time_limit',
  ],
  [
    { 'problem.yaml': 'name: A\nsource: { name: B, url: "javascript:1" }' },
    'invalid-setting',
    'problem.yaml',
    'url',
  ],
  [{ 'problem.yaml': 'name: A\ntype: interactive' }, 'missing-file', 'output_validator/', ''],
  [{ 'hakam.yaml': 'reference: A.java', 'A.java': '' }, 'unsupported', 'A.java', ''],
  [{ 'hakam.yaml': 'refrence: a.js' }, 'invalid-setting', 'hakam.yaml', 'refrence'],
  [{ 'hakam.yaml': 'comparison: floats' }, 'invalid-setting', 'hakam.yaml', 'tolerance'],
  [{ 'hakam.yaml': 'reference: ../sum/problem.yaml' }, 'missing-file', '../sum/problem.yaml', ''],
  [{ 'hakam.yaml': '' }, 'missing-answer', 'secret/1', ''],
  [{ 'data/secret/2.ans': '1' }, 'missing-file', 'data/secret/2.in', ''],
  [
    { 'data/sample/1.in': null, 'data/sample/1.ans': null, 'data/secret/1.in': null },
    'no-tests',
    'data/',
    '',
  ],
  [{ 'data/secret/1.in': '20\n' }, 'invalid-input', 'secret/1', 'line 1'],
  [{ 'data/sample/1.ans': '4\n' }, 'answer-disagrees', 'sample/1', 'line 1, column 1'],
  [{ 'submissions/accepted/sum.js': 'let let' }, 'does-not-compile', 'reference', 'line 1'],
  [{ 'submissions/accepted/sum.js': 'throw Error("oops")' }, 'reference-failed', 'sample/1', 'oops'],
  [{ 'input_validators/two-numbers.js': '' }, 'validator-failed', 'sample/1', 'exit code 0'],
  [{ 'output_validator/check.js': 'null.x' }, 'checker-failed', 'sample/1', 'TypeError'],
  [
    { 'hakam.yaml': generating('{ name: g, generator: pair, seeds: 1 }'), 'pair.js': 'null.x' },
    'generator-failed',
    'secret/g-1',
    'TypeError',
  ],
  [
    { 'hakam.yaml': generating('{ name: g, generator: other, seeds: 1 }'), 'pair.js': '' },
    'invalid-setting',
    'hakam.yaml',
    'other',
  ],
  [
    { 'hakam.yaml': generating('{ name: g, generator: pair, seeds: 1-999999999999 }'), 'pair.js': '' },
    'too-many-tests',
    'data/',
    '5000',
  ],
])('%j is refused as %s', async (changes, kind, subject, detail) => {
  await expect(build(changes)).rejects.toMatchObject({
    fault: { kind, subject, detail: expect.stringContaining(detail) },
  });
});

test('a link may stay inside the package, but not leave it', async () => {
  const directory = sumPackage(folder);
  symlinkSync('1.in', join(directory, 'data/secret/2.in'));
  expect((await readPackage(directory)).packagedTests).toHaveLength(3);

  writeFileSync(join(folder, 'canary'), '1 1\n');
  symlinkSync(join(folder, 'canary'), join(directory, 'data/secret/3.in'));
  await expect(readPackage(directory)).rejects.toMatchObject({ fault: { subject: 'data/secret/3.in' } });
});
