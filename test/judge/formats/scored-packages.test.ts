// Each package is judged as it is read, and again after an export and an import.
import { createWriteStream, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { describe, expect, test } from 'vitest';
import { buildPackage, exportProblem, extractZip, readPackage, verifyProblem } from '../../../judge/index.ts';
import { GRADED, LEGACY, LEGACY_SCORING, polygon, testFiles } from '../../support/foreign-packages.ts';
import { js, SUM, ts, useFolder, useJudge } from '../../support/judge.ts';
import { type Files, writeFiles } from '../../support/packages.ts';

const folder = useFolder();
const fixture = useJudge(2);
const load = async (directory: string) => buildPackage(fixture.judge, await readPackage(directory));
/** Off by one where the first number is among these. */
const offAt = (...firsts: number[]) =>
  js(`const [a, b] = readline().split(' ').map(Number); print(a + b + [${firsts.join()}].includes(a))`);

async function outcomeOf(files: Files, source = SUM): Promise<string> {
  const { problem, testSet } = await load(writeFiles(folder, files));
  const { name, zip } = await exportProblem({ ...problem, testSet }, fixture.files);
  const place = mkdtempSync(join(folder, 'export-'));
  await pipeline(await zip(), createWriteStream(join(place, 'out.zip')));
  await extractZip(join(place, 'out.zip'), place, { name });
  const again = (await load(join(place, name))).testSet;
  const outcomes = [];
  for (const [each, all] of [
    [JSON.parse(JSON.stringify(testSet)), false],
    [again, true],
  ]) {
    const { verdict, score, groups = [], message } = await fixture.judge.judge(source, each, { all });
    const parts = groups.map((group) => `${group.name} ${group.score}/${group.maxScore}`);
    outcomes.push([`${verdict} ${verdict === 'JE' ? message : score}`, ...parts].join(', '));
  }
  expect(outcomes[1]).toBe(outcomes[0]);
  return outcomes[0];
}

const [ROOT, SECRET, G1, G2] = ['', 'secret/', 'secret/g1/', 'secret/g2/'].map(
  (name) => `data/${name}testdata.yaml`,
);
const SCORING = { ...LEGACY_SCORING, '.timelimit': '2', 'submissions/accepted/sum.js': null };
/** `score` is an expression of the test's first number `a`, and of whether the output is `right` or off by one. */
const checker = (score: string, file = 'score.txt') => `const fs = require('fs');
  const [a, off] = [parseInt(fs.readFileSync('input.txt', 'utf8')), readline() - fs.readFileSync('answer.txt', 'utf8')];
  if (!(off <= 1)) process.exit(43);
  const right = off === 0;
  fs.writeFileSync('feedback/${file}', String(${score}));
  process.exit(42);`;
const scoredBy = (score: string): Files => ({
  ...SCORING,
  'problem.yaml': 'type: scoring\nvalidation: custom score',
  'output_validators/check.js': checker(score),
});

describe('a legacy package', () => {
  const uneven = {
    ...scoredBy('(a === 20 ? 30 : 70) - !right * 10'),
    ...Object.fromEntries(
      Object.keys(SCORING)
        .filter((path) => path.includes('secret'))
        .map((path) => [path, null]),
    ),
    ...testFiles({ 'secret/1': '20 22', 'secret/2': '3 4' }),
  };
  const halves = {
    ...scoredBy('right ? 50 : 25'),
    [SECRET]: 'on_reject: break\ngrader_flags: sum',
    [G1]: 'range: 0 50\ngrader_flags: min',
    [G2]: 'range: 0 50\ngrader_flags: min',
  };
  const forgiving = 'on_reject: continue\naccept_score: 25\ngrader_flags: always_accept';

  test.each([
    ['tests that score 30 and 70 of an inherited range', uneven, SUM, 'AC 100, secret 100/100'],
    ['a test that is accepted with less', uneven, offAt(3), 'WA 90, secret 90/100'],
    [
      'a part of the points, which is no reason to break',
      halves,
      offAt(1, 3, 5),
      'WA 50, g1 25/50, g2 25/50',
    ],
    [
      'always_accept, which is no reason to break',
      { ...SCORING, [SECRET]: 'on_reject: break\ngrader_flags: sum', [G1]: forgiving, [G2]: forgiving },
      offAt(3),
      'WA 75, g1 25/50, g2 50/50',
    ],
    [
      'the best of its groups',
      { ...SCORING, [SECRET]: 'grader_flags: max' },
      offAt(20),
      'WA 30, secret 30/70',
    ],
    [
      'points for the examples',
      { ...SCORING, [ROOT]: 'on_reject: continue' },
      offAt(3),
      'WA 71, examples 1/1, g1 0/30, g2 70/70',
    ],
    ['a grader above a nested folder', GRADED, offAt(9), 'WA 85, g1 15/30, g2 70/70'],
    [
      'a grader that prints nonsense',
      { ...GRADED, 'graders/scale.js': `print('AC')` },
      SUM,
      'JE The judge could not finish.\nThe grader printed something other than a verdict and a score.\nAC',
    ],
    [
      'a score above the range',
      { ...halves, 'output_validators/check.js': checker('60') },
      SUM,
      'JE The judge could not finish.\ndata/secret/g1 scored 60, though it can earn at most 50.',
    ],
  ])('with %s', async (_, files, source, expected) => {
    expect(await outcomeOf(files, source)).toBe(expected);
  });
});

describe('a package of version 2025-09', () => {
  const current = (secret: string, first: string, second: string): Files => ({
    ...SCORING,
    'problem.yaml': 'problem_format_version: 2025-09\ntype: scoring',
    'output_validator/check.js': checker('right ? 1 : 0.5', 'score_multiplier.txt'),
    [ROOT]: null,
    [SECRET]: secret,
    [G1]: first,
    [G2]: second,
  });
  const sum = (points: number) => `max_score: ${points}\nscore_aggregation: sum`;

  test.each([
    [current('require_pass: sample', sum(40), sum(60)), offAt(1, 3), 'WA 90, g1 30/40, g2 60/60'],
    [current('require_pass: sample', sum(40), sum(60)), js('print(99)'), 'WA 0, g1 0/40, g2 0/60'],
    [current('score_aggregation: min', sum(100), 'max_score: 100'), offAt(3), 'WA 75, secret 75/100'],
    [current('score_aggregation: pass-fail', 'max_score: 1', 'max_score: 1'), SUM, 'AC 100, secret 100/100'],
  ])(
    'scores multipliers, requirements and the aggregation of secret (%#)',
    async (files, source, expected) => {
      expect(await outcomeOf(files, source)).toBe(expected);
    },
  );
});

describe('a Polygon package', () => {
  /** `body` is Python that calls `quit`, and knows whether the output is `right`. */
  const checked = (tests: string[], body: string, groups = ''): Files => ({
    ...polygon({ tests, groups, assets: '<checker><source path="check.py"/></checker>' }),
    'check.py': `import sys
def quit(code, text): sys.stderr.write(text); sys.exit(code)
quitp = lambda points, text='': quit(7, f'points {points} {text}')
right = open(sys.argv[2]).read() == open(sys.argv[3]).read()
${body}`,
  });
  const whole = (name: string) => `<group name="${name}" points-policy="complete-group"/>`;
  const POINTS = ['sample="true"', 'points="20"', 'points="80"'];

  test.each([
    [
      'a checker that is stricter in group 2',
      checked(
        ['group="1" points="40"', 'group="2" points="60"'],
        `quit(int(not right and sys.argv[4:] == ['--testset', 'tests', '--group', '2']), '')`,
        whole('1') + whole('2'),
      ),
      offAt(1, 3),
      'WA 40, 1 40/40, 2 0/60',
    ],
    [
      'quitp(0) on a test that is worth 0',
      checked(POINTS, `quitp({'1': 0, '3': 20, '2': 80}[open(sys.argv[1]).read()[0]], 'x' * 30000)`),
      SUM,
      'AC 100, tests 100/100',
    ],
    ['tests of unequal points', polygon({ tests: POINTS }), offAt(3), 'WA 80, tests 80/100'],
    [
      'quitpi',
      checked(POINTS, `quit(0, 'ok') if right else quit(7, 'points points_info=off,by=1 near')`),
      offAt(20),
      'WA 20, tests 20/100',
    ],
    [
      'quitp and no points',
      checked(['sample="true"', '', ''], 'quitp(8 if right else 2)'),
      offAt(20),
      'WA 62.5, tests 62.5/100',
    ],
  ])('with %s', async (_, files, source, expected) => {
    expect(await outcomeOf(files, source)).toBe(expected);
  });

  test('quitp(0) fails a test once the subtasks are gone, though none is then worth anything', async () => {
    const { testSet } = await load(
      writeFiles(folder, checked(POINTS, `quit(0, 'ok') if right else quitp(0)`)),
    );
    const { verdict } = await fixture.judge.judge(offAt(20), { ...testSet, groups: undefined });
    expect(verdict).toBe('WA');
  });
});

describe('a multi-pass problem', () => {
  // The first pass turns two numbers into one, and the second must tell their sum from that alone.
  const solution = (second: string) =>
    js(`const words = readline().split(' '); print(words[0] === 'back' ? ${second} : -words[0] - words[1])`);
  const passes = (type: string, name: string, text: string): Files => ({
    ...LEGACY,
    'problem.yaml': `problem_format_version: 2025-09\nname: Sum\ntype: ${type}\nlimits: { time_limit: 2 }`,
    'submissions/accepted/sum.js': solution('-words[1]').text,
    [`output_validator/${name}`]: text,
  });
  const python = (talk: string) => `import os, sys
given, answer, feedback = sys.argv[1:4]
${talk}
said = input()
if os.path.exists(feedback + 'my notes'): sys.exit(42 if said == open(feedback + 'my notes').read().strip() else 43)
open(feedback + 'my notes', 'w').write(open(answer).read())
open(feedback + 'nextpass.in', 'w').write('back ' + said + '\\n')
sys.exit(42)`;
  const javascript = `const fs = require('fs');
    const said = readline();
    if (fs.readFileSync('input.txt', 'utf8').startsWith('back'))
      process.exit(said === fs.readFileSync('feedback/state.txt', 'utf8').trim() ? 42 : 43);
    fs.writeFileSync('feedback/state.txt', fs.readFileSync('answer.txt'));
    fs.writeFileSync('feedback/nextpass.in', 'back ' + said + '\\n');
    process.exit(42);`;

  test.each([
    ['a checker in Python', passes('multi-pass', 'check.py', python(''))],
    ['a checker in JavaScript', passes('multi-pass', 'check.js', javascript)],
    [
      'an interactor',
      passes('[interactive, multi-pass]', 'talk.py', python(`print(open(given).read(), end='', flush=True)`)),
    ],
  ])('with %s keeps its notes between the passes, and is decided by the last', async (_, files) => {
    expect(await outcomeOf(files, solution('words[1]'))).toBe('WA 0');
    const { problem, testSet } = await load(writeFiles(folder, files));
    const { findings, solutions } = await verifyProblem(
      fixture.judge,
      { ...problem, testSet },
      { languages: [] },
    );
    expect([findings.filter(({ severity }) => severity === 'error'), solutions[0].verdict]).toEqual([
      [],
      'AC',
    ]);
    const run = { source: solution('0'), rules: testSet, tools: problem.tools, inputs: [testSet.tests[0]] };
    expect((await fixture.judge.customRun(run)).runs).toMatchObject([
      { verdict: 'WA', input: { text: 'back -3\n' } },
    ]);
  });

  test.each([
    [42, 'asked for more passes than the limit of 2'],
    [43, 'rejected the output, and asked for another pass'],
  ])('is a JE if the checker always writes another input and exits with %d', async (code, text) => {
    const endless = `require('fs').writeFileSync('feedback/nextpass.in', '1 1'); process.exit(${code})`;
    const { testSet } = await load(writeFiles(folder, passes('multi-pass', 'check.js', endless)));
    expect(await fixture.judge.judge(SUM, testSet)).toMatchObject({
      verdict: 'JE',
      message: expect.stringContaining(text),
    });
  });
});

describe('include/', () => {
  const plain = { ...LEGACY, '.timelimit': '2', 'submissions/accepted/sum.js': null };
  const library = {
    ...plain,
    'include/default/lib/add.js': `exports.add = (a, b) => +a + +b + require('../zero.json')`,
    'include/default/zero.json': '0',
    'include/default/one.txt': '1',
  };
  const driver = {
    ...plain,
    'include/javascript/main.js': `print(require('./solution').add(...readline().split(' ').map(Number)))`,
  };

  test.each([
    [
      library,
      js(`print(require('./lib/add').add(...readline().split(' ')) * require('fs').readFileSync('one.txt'))`),
      'AC 100',
    ],
    [library, js(`import { add } from './lib/add.js'; print(add(...readline().split(' ')))`), 'AC 100'],
    [library, js(`require('./other.js')`), 'RTE 0'],
    [driver, js('exports.add = (a, b) => a + b'), 'AC 100'],
    [driver, ts('export function add(a: number, b: number) { return a + b; }'), 'AC 100'],
    [driver, js('exports.add = (a, b) => a - b'), 'WA 0'],
  ])(
    'puts its files beside a solution, or runs it through a driver (%#)',
    async (files, source, expected) => {
      expect(await outcomeOf(files, source)).toBe(expected);
    },
  );

  test('gives a known solution the files of its own language', async () => {
    const { problem, testSet } = await load(
      writeFiles(folder, {
        ...driver,
        'include/python3/main.py': 'from sum import add\nprint(add(*map(int, input().split())))',
        'submissions/accepted/sum.py': 'def add(a, b): return a + b',
      }),
    );
    expect((await fixture.judge.judge(problem.tools.reference, testSet)).verdict).toBe('AC');
  });
});
