import type { Judge } from '../api.ts';
import type { Source } from '../languages/source.ts';
import { describeReason } from '../describe.ts';
import type { TestCase, TestSet } from '../problem/model.ts';
import { ProblemError } from '../problem/problem-error.ts';
import type { Verdict } from '../result.ts';
import type { SearchedProblem, Strength, StrengthOptions, Survivor } from './api.ts';
import { obstaclesToStrength, refuseObstacles } from './obstacles.ts';
import { makeVariants } from './variants.ts';

const MAX_VARIANTS = 400;

/** One failure is enough, so there are no subtasks and the cheapest tests come first. */
function quickestOrder({ rules }: SearchedProblem, tests: TestCase[]): TestSet {
  const plain = tests.map((test) => ({ ...test, group: undefined }));
  return { ...rules, groups: undefined, tests: plain.sort((a, b) => a.input.bytes - b.input.bytes) };
}

/** Judges faulty variants of the reference solver, and searches against each that passes. */
export async function measureStrength(
  judge: Judge,
  problem: SearchedProblem,
  tests: TestCase[],
  { onProgress, ...options }: StrengthOptions = {},
): Promise<Strength> {
  refuseObstacles(obstaclesToStrength(problem));
  const reference = problem.tools.reference!;
  const testSet = quickestOrder(problem, tests);
  // Otherwise every variant would count as caught.
  const own = await judge.judge(reference, testSet, options);
  const failed = own.tests.find(({ reason }) => reason);
  if (own.verdict !== 'AC')
    throw new ProblemError(
      'reference-failed',
      failed?.name ?? '',
      describeReason(failed?.reason ?? own.reason!),
    );

  const { variants, leftOut } = makeVariants(reference as Source, MAX_VARIANTS);
  const verdicts: Verdict[] = [];
  const waiting = variants.entries();
  let done = 0;
  const takeTurns = async (): Promise<void> => {
    for (const [index, { source }] of waiting) {
      verdicts[index] = (await judge.judge(source, testSet, options)).verdict;
      done++;
      onProgress?.('judging', done, variants.length);
    }
  };
  await Promise.all(Array.from({ length: judge.workers }, takeTurns));

  const passing = variants.filter((_, index) => verdicts[index] === 'AC');
  const survivors: Survivor[] = [];
  onProgress?.('searching', 0, passing.length);
  const searches = judge.search.counterexamples(passing, problem, { ...options, keepsFile: true });
  for await (const { tried, counterexample } of searches) {
    const { source: _, ...variant } = passing[survivors.length]!;
    survivors.push({ ...variant, tried, counterexample });
    onProgress?.('searching', survivors.length, passing.length);
  }
  const total = verdicts.filter((verdict) => verdict !== 'CE' && verdict !== 'JE').length;
  return { total, caught: total - passing.length, leftOut, survivors };
}
