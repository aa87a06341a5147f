import { brokenBy } from '../describe.ts';
import type { TestResult } from '../result.ts';
import type { Question, Ruling } from './checker.ts';
import { type ReadyRules, type StepContext, withText } from './context.ts';

type Pass = Ruling & Pick<TestResult, 'timeMs' | 'memoryKib'>;

export function passLimitOf({ comparison }: Pick<ReadyRules, 'comparison'>): number {
  return ('checker' in comparison && comparison.passes) || 1;
}

/** Runs a solution again for as long as the checker gives it a new input. The last pass speaks for the test. */
export async function runPasses<Asked extends Omit<Question, 'answer'>, Outcome extends Pass>(
  context: StepContext,
  rules: ReadyRules,
  question: Asked,
  runPass: (question: Asked) => Promise<Outcome>,
  number = 1,
): Promise<Omit<Outcome, 'nextPass'>> {
  const { nextPass, ...outcome } = await runPass(question);
  if (!nextPass || outcome.reason) return outcome;
  if (number >= passLimitOf(rules))
    return {
      ...outcome,
      reason: brokenBy({ role: 'checker', kind: 'passes', values: { most: number } }),
    };
  const last = await withText(context, nextPass.input, (input) =>
    runPasses(context, rules, { ...question, input, feedback: nextPass.feedback }, runPass, number + 1),
  );
  return {
    ...last,
    timeMs: Math.max(outcome.timeMs, last.timeMs),
    memoryKib: Math.max(outcome.memoryKib, last.memoryKib),
  };
}
