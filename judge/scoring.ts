import {
  EXAMPLES_GROUP,
  type JudgingRules,
  type TestCase,
  type TestGroup,
  type TestSet,
} from './problem/model.ts';
import type { GroupResult, TestResult } from './result.ts';

export const FULL_SCORE = 100;

/** Which failed test makes the rest of a stage pointless. */
export type StopRule = 'any-failure' | 'rejection' | 'no-credit' | 'never';

const STOP_RULES = { 'pass-fail': 'any-failure', min: 'no-credit', sum: 'never' } as const;

/** Tests that are judged together. */
export interface Stage {
  group?: TestGroup;
  tests: TestCase[];
  stopRule: StopRule;
  /** The points that each of the tests can earn. */
  worths: number[];
}

/** Scores have two decimals, and a share that is short of full never rounds up to it. */
export function scoreFor(points: number, share: number): number {
  if (share === 1) return points;
  const hundredths = Math.min(Math.round(points * share * 100), Math.round(points * 100) - 1);
  return Math.max(0, hundredths) / 100;
}

function sumOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function addUp(scores: number[]): number {
  return Math.round(sumOf(scores) * 100) / 100;
}

export function totalScore(groups: GroupResult[]): number {
  return addUp(groups.map(({ score }) => score));
}

export function maxScoreOf({ groups }: Pick<JudgingRules, 'groups'>): number {
  return groups?.length ? addUp(groups.map(({ points }) => points)) : FULL_SCORE;
}

/** Each test's part in a sum. */
function weightsOf({ weights = {} }: TestGroup, tests: TestCase[]): number[] {
  const given = Object.values(weights);
  const mean = sumOf(given) / given.length;
  const parts = tests.map(({ name }) => (Object.hasOwn(weights, name) ? weights[name]! : mean));
  return sumOf(parts) > 0 ? parts : tests.map(() => 1);
}

function worthsOf(group: TestGroup, tests: TestCase[]): number[] {
  if (group.aggregation !== 'sum') return tests.map(() => group.points);
  const weights = weightsOf(group, tests);
  const whole = sumOf(weights);
  return weights.map((weight) => (group.points * weight) / whole);
}

export function stagesOf({ tests, groups = [] }: Pick<TestSet, 'tests' | 'groups'>): Stage[] {
  const names = new Set(groups.map(({ name }) => name));
  const ungrouped = tests.filter(({ group }) => group === undefined || !names.has(group));
  return [
    {
      tests: ungrouped,
      stopRule: groups.length > 0 ? 'rejection' : 'any-failure',
      worths: ungrouped.map(() => 0),
    },
    ...groups.map((group) => {
      const own = tests.filter((test) => test.group === group.name);
      return { group, tests: own, stopRule: STOP_RULES[group.aggregation], worths: worthsOf(group, own) };
    }),
  ];
}

/** An output that the checker gave a score, however low, was not rejected. */
function isRejected({ reason }: TestResult): boolean {
  return reason !== undefined && !('credit' in reason);
}

export function endsStage(result: TestResult, stopRule: StopRule): boolean {
  const { verdict, credit } = result;
  // A broken checker would otherwise spend its time limit on every test.
  if (verdict === 'JE') return true;
  if (stopRule === 'rejection') return isRejected(result);
  return verdict !== 'AC' && (stopRule === 'any-failure' || (stopRule === 'no-credit' && !credit));
}

function shareOf({ aggregation }: TestGroup, results: TestResult[], weights: number[]): number {
  if (weights.length === 0) return 0;
  const credits = results.map(({ verdict, credit = 0 }) => (verdict === 'AC' ? 1 : credit));
  if (aggregation === 'sum')
    return sumOf(credits.map((credit, index) => credit * weights[index]!)) / sumOf(weights);
  const worst = Math.min(...credits);
  return aggregation === 'min' ? worst : Math.floor(worst);
}

/** What each subtask earns, or nothing after a test that is a `JE`. With `all`, no test is passed over. */
export async function scoreTests(
  testSet: TestSet,
  runStage: (stage: Stage) => Promise<TestResult[]>,
  all = false,
): Promise<GroupResult[]> {
  const scored: GroupResult[] = [];
  const passed = new Set<string>();
  for (const stage of stagesOf(testSet)) {
    const { group, tests, stopRule } = stage;
    const isOpen = group?.requires.every((name) => passed.has(name)) ?? true;
    const results = all || isOpen ? await runStage({ ...stage, stopRule: all ? 'never' : stopRule }) : [];
    if (results.at(-1)?.verdict === 'JE') return [];
    // Examples earn nothing, so it does not matter what part of that they get.
    if (!group && !results.some(isRejected)) passed.add(EXAMPLES_GROUP);
    if (!group) continue;
    const verdict = results.find((result) => result.verdict !== 'AC')?.verdict ?? 'AC';
    if (isOpen && verdict === 'AC') passed.add(group.name);
    scored.push({
      name: group.name,
      score: scoreFor(group.points, isOpen ? shareOf(group, results, weightsOf(group, tests)) : 0),
      maxScore: group.points,
      ...(isOpen && { verdict }),
    });
  }
  return scored;
}

/** The name of the first group that is declared twice, or requires one that does not come before it. */
export function findMisplacedGroup(groups: TestGroup[]): string | undefined {
  const earlier = new Set([EXAMPLES_GROUP]);
  for (const { name, requires } of groups) {
    if (earlier.has(name) || !requires.every((required) => earlier.has(required))) return name;
    earlier.add(name);
  }
  return undefined;
}
