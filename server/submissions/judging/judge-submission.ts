import type { JobOptions, Judge, TestResult } from '../../../judge/index.ts';
import type { TestSetContent } from '../../problems/index.ts';
import type { CheckedSolution } from '../solution.ts';
import type { Outcome, ResultDetails, TestOutcome } from '../submission.ts';

/** The result in the form that is stored. `finished` receives each test as it ends. */
export async function judgeSubmission(
  judge: Pick<Judge, 'judge'>,
  { choices, ...source }: CheckedSolution,
  { rules, tests }: TestSetContent,
  options: JobOptions,
  finished: TestOutcome[] = [],
): Promise<Outcome & ResultDetails> {
  const positions = new Map(tests.map(({ name }, position) => [name, position]));
  const placed = (test: TestResult): TestOutcome => ({ ...test, position: positions.get(test.name) ?? 0 });
  const result = await judge.judge(
    source,
    { ...rules, tests },
    {
      ...options,
      choices,
      // By index, as a judge may start again.
      onTest: (test, index) => finished.splice(index, Infinity, placed(test)),
    },
  );
  return { ...result, tests: result.tests.map(placed) };
}
