import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenGroups, maxScoreOf, type TestGroup } from '../../judge/index.ts';
import { js, useJudge } from '../support/judge.ts';

const fixture = useJudge(2);

const ECHO = js('print(readline())');
/** The output is the share of the test's points that it earns. */
const CHECKER = js(`
  const share = Number(readline());
  require('fs').writeFileSync(process.argv[4] + '/score_multiplier.txt', String(share));
  process.exit(share > 0 ? 42 : 43);`);

type Planned = TestGroup & { shares: number[] };

async function judgePlan(plan: Planned[], all = false) {
  const cases = plan.flatMap(({ name, shares }) => shares.map((share) => ({ name, share })));
  const testSet = await fixture.testSet(
    cases.map(({ share }) => [`${share}\n`, '']),
    { comparison: { mode: 'checker', checker: CHECKER }, groups: plan },
  );
  for (const [index, { name }] of cases.entries()) testSet.tests[index]!.group = name;
  return fixture.judge.judge(ECHO, testSet, { all });
}

const group = (
  name: string,
  points: number,
  aggregation: string,
  shares: number[],
  requires: string[] = [],
) => ({ name, points, aggregation, shares, requires }) as Planned;

test('scores each kind of group, and skips what cannot change the score', async () => {
  const result = await judgePlan([
    group('whole', 10, 'pass-fail', [1, 1]),
    group('broken', 20, 'pass-fail', [0.5, 1]),
    group('summed', 30, 'sum', [1, 0, 0.5], ['whole']),
    group('worst', 15, 'min', [0.8, 0.4, 1]),
    group('closed', 25, 'sum', [1], ['broken']),
  ]);
  expect(result.groups!.map(({ score, verdict }) => [score, verdict])).toEqual([
    [10, 'AC'],
    [0, 'WA'],
    [15, 'WA'],
    [6, 'WA'],
    [0, undefined],
  ]);
  expect([result.verdict, result.score]).toEqual(['WA', 31]);
  expect(result.tests.map(({ name }) => name).join()).toBe('1,2,3,5,6,7,8,9,10');
});

test('subtasks that an earlier release split or chained on import score as they did', async () => {
  const { score, groups } = await judgePlan([
    group('2.1', 20, 'sum', [1, 0.25, 1]),
    group('2.2', 33.33, 'min', [1, 0.5], ['sample']),
    group('3', 46.67, 'pass-fail', [1], ['2.1', '2.2']),
  ]);
  expect([score, ...groups!.map((each) => each.score)]).toEqual([31.67, 15, 16.67, 0]);
});

test('a share that is short of full never rounds up to full points', async () => {
  expect((await judgePlan([group('a', 1, 'sum', [1, 0.9999])])).score).toBe(0.99);
});

test('a share above 1 is the fault of the checker', async () => {
  expect(await judgePlan([group('a', 100, 'sum', [2])])).toMatchObject({
    verdict: 'JE',
    score: 0,
    message: expect.stringContaining('not from 0 to 1'),
  });
});

test('skipping tests never changes a score, which is full only with AC', async () => {
  const shape = fc.tuple(
    fc.integer({ min: 1, max: 50 }),
    fc.constantFrom('pass-fail', 'sum', 'min'),
    fc.array(fc.constantFrom(1, 1, 1, 0.5, 0), { minLength: 1, maxLength: 3 }),
    fc.boolean(),
  );
  const property = fc.asyncProperty(fc.array(shape, { minLength: 1, maxLength: 4 }), async (shapes) => {
    const plan = shapes.map(([points, aggregation, shares, isChained], index) =>
      group(`g${index}`, points, aggregation, shares, isChained && index > 0 ? [`g${index - 1}`] : []),
    );
    const [short, whole] = await Promise.all([judgePlan(plan), judgePlan(plan, true)]);
    const isPerfect = plan.every(({ shares }) => shares.every((share) => share === 1));
    expect(short.groups).toEqual(whole.groups);
    expect([short.verdict === 'AC', short.score === maxScoreOf({ groups: plan })]).toEqual([
      isPerfect,
      isPerfect,
    ]);
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
});

test('even groups add up to 100 points', () => {
  for (let count = 1; count <= 300; count++) {
    expect(maxScoreOf({ groups: evenGroups(Array.from({ length: count }, (_, index) => `${index}`)) })).toBe(
      100,
    );
  }
});

test.each([
  ['0', 'WA'],
  ['100', 'AC'],
  ['-1', 'JE'],
])('on a test that is worth no points, a score.txt of %s is %s', async (score, verdict) => {
  const checker = js(
    `require('fs').writeFileSync(process.argv[4] + 'score.txt', readline()); process.exit(42);`,
  );
  expect((await fixture.run(ECHO, score, '', { comparison: { mode: 'checker', checker } })).verdict).toBe(
    verdict,
  );
});
