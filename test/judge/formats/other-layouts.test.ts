import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildPackage, readPackage, withUnpacked } from '../../../judge/index.ts';
import { LEGACY, notesOf, SMALL_SUM, testFiles } from '../../support/foreign-packages.ts';
import { js, useFolder, useJudge } from '../../support/judge.ts';
import { type Files, writeFiles } from '../../support/packages.ts';
import { zipOf } from '../../support/zips.ts';

const folder = useFolder();
const fixture = useJudge(2);
const read = (files: Files) => withUnpacked(writeFiles(folder, files), readPackage);
const omissionsOf = async (files: Files) =>
  (await read(files)).rules.omissions?.map(({ subject, detail }) => `${subject} ${detail}`.trim());

function outcomeOf(files: Files, source = SMALL_SUM): Promise<string> {
  return withUnpacked(writeFiles(folder, files), async (directory) => {
    const { testSet } = await buildPackage(fixture.judge, await readPackage(directory));
    const { verdict, score, groups = [] } = await fixture.judge.judge(js(source), testSet);
    return [`${verdict} ${score}`, ...groups.map((group) => `${group.score}/${group.maxScore}`)].join(', ');
  });
}

describe('a CMS task', () => {
  const TASK = {
    'task.yaml': 'name: melons\ntitle: Due meloni\nprimary_language: it\ntime_limit: 2.5\nmemory_limit: 512',
    'gen/GEN': '# small\n#ST: 30\n1 # by hand\n#COPY: a.txt\n\n# ST: 70\n3\n',
    'testo/testo.pdf': '%PDF',
    ...Object.fromEntries(
      [
        ['1 2', '3'],
        ['3 4', '7'],
        ['20 22', '42'],
      ].flatMap(([input, answer], index) => [
        [`input/input${index}.txt`, input],
        [`output/output${index}.txt`, answer],
      ]),
    ),
  };

  test('gives its name, limits and statement, and the subtasks of gen/GEN', async () => {
    expect(await read(TASK)).toMatchObject({
      slug: 'melons',
      names: { it: 'Due meloni' },
      statements: { it: expect.stringContaining('.pdf') },
      rules: { limits: { timeLimitMs: 2500, memoryLimitMib: 512 } },
    });
    expect(await outcomeOf(TASK)).toBe('WA 30, 30/30, 0/70');
    expect(await outcomeOf({ ...TASK, 'gen/GEN': null })).toBe('WA 66.67, 66.67/100');
  });

  test('with programs of its own stays a draft', async () => {
    expect(await omissionsOf({ ...TASK, 'check/checker.cpp': '', 'sol/grader.cpp': '' })).toEqual([
      'check/checker.cpp',
      'sol/grader.cpp',
    ]);
  });

  test.each([
    [{ 'output/output2.txt': null }, 'missing-file', 'output/output2.txt'],
    [{ 'task.yaml': 'n_input: 2' }, 'invalid-setting', 'task.yaml'],
    [{ 'gen/GEN': '#ST: many\n1' }, 'invalid-setting', 'gen/GEN'],
  ])('with %j is refused', async (changes, kind, subject) => {
    await expect(read({ ...TASK, ...changes })).rejects.toMatchObject({ fault: { kind, subject } });
  });
});

describe('a DMOJ problem', () => {
  const archive = zipOf({ 's.in': '1 2', 's.out': '3', 'l.in': '20 22', 'l.out': '42' });
  const [SMALL, LARGE] = ['in: s.in, out: s.out', 'in: l.in, out: l.out'];
  const listing = (cases: string[], more = ''): Files => ({
    'init.yml': `archive: data.zip\n${more}\ntest_cases: [${cases.map((each) => `{ ${each} }`).join(', ')}]`,
    'data.zip': archive,
  });

  test.each([
    [[`${SMALL}, points: 10`, `${LARGE}, points: 30`], 'WA 10, 10/40'],
    [
      [`points: 5, batched: [{ ${SMALL} }, { ${LARGE} }]`, `points: 7, batched: [{ ${SMALL} }]`],
      'WA 7, 0/5, 7/7',
    ],
    [
      [`points: 5, batched: [{ ${LARGE} }]`, `points: 7, dependencies: [1], batched: [{ ${SMALL} }]`],
      'WA 0, 0/5, 0/7',
    ],
    [[`${SMALL}, points: 1`, `${LARGE}, points: 0`, `${SMALL}, points: 2`], 'WA 1, 1/1, 0/0, 0/2'],
  ])('scores the cases %j from inside its archive', async (cases, expected) => {
    expect(await outcomeOf(listing(cases))).toBe(expected);
  });

  test('is unpacked elsewhere than in the folder that was given', async () => {
    const directory = writeFiles(folder, listing([`${SMALL}, points: 1`], 'checker: floatsabs'));
    expect((await withUnpacked(directory, readPackage)).rules.comparison).toMatchObject({
      relativeTolerance: 0,
    });
    expect(readdirSync(directory, { recursive: true })).toEqual(['data.zip', 'init.yml']);
  });

  test('with programs of its own, or with no list of tests, stays a draft', async () => {
    const own = listing([`${SMALL}, points: 1`], 'checker: check.py\ncustom_judge: talk.py');
    expect(await omissionsOf(own)).toEqual(['init.yml custom_judge', 'init.yml checker: check.py']);
    expect(await omissionsOf({ ...own, 'init.yml': 'archive: data.zip' })).toEqual(['init.yml test_cases']);
  });
});

describe('loose tests', () => {
  const TESTS = { 'tests/01': '20 22', 'tests/01.a': '42' };
  const EVEN = 'import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)';

  test("are judged by the checker beside them, when it is Polygon's", async () => {
    expect(await outcomeOf({ ...TESTS, 'check.py': EVEN, 'check.exe': Buffer.of(0, 255) })).toBe('AC 100');
    expect(await outcomeOf({ ...TESTS, 'check.py': EVEN }, 'print(41)')).toBe('WA 0');
  });

  test.each(['checker.py', 'Check.java', 'interactor.cpp', 'config.yaml'])(
    'beside %s get no verdict',
    async (name) => {
      expect(await omissionsOf({ ...TESTS, [name]: EVEN })).toEqual([name]);
    },
  );

  test.each([
    [{ 'I.1': '1 2', 'O.1': '3', 'i.2': '3 4', 'o.2': '7' }],
    [{ 'README.md': '', 'tests.zip': zipOf({ '1.in': '1 2', '1.out': '3' }) }],
  ])('are found in older names, and in a zip of their own (%#)', async (files) => {
    expect(await outcomeOf(files)).toBe('AC 100');
  });
});

test('an ICPC package is read as if the files with names that it forbids were absent', async () => {
  const problem = await read({
    ...LEGACY,
    ...testFiles({ 'secret/-old': '1 1', 'secret/1 (copy)': '1 1', 'secret/eski testlar/1': '1 1' }),
    'submissions/accepted/sum copy.js': '',
  });
  expect(problem.packagedTests.map(({ name }) => name)).toEqual(['sample/1', 'secret/1']);
  expect(notesOf(problem, 'invalid-name')).toEqual([
    ...['-old.ans', '-old.in', '1 (copy).ans', '1 (copy).in', 'eski testlar'].map(
      (name) => `data/secret/${name}`,
    ),
    'submissions/accepted/sum copy.js',
  ]);
});
