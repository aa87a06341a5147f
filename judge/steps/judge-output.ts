import { fileSource } from '../compare/bytes.ts';
import { compare } from '../compare/compare.ts';
import { MalformedAnswer } from '../compare/standard-checkers.ts';
import { argumentsFor } from '../problem/arguments.ts';
import type { Reason } from '../result.ts';
import type { Opener } from '../sandbox/run.ts';
import { checkerCall, type Question, readRuling } from './checker.ts';
import { type ReadyRules, type StepContext, withOpen } from './context.ts';
import { execute } from './execute.ts';

/** Why an output is not accepted, if it is not. */
export async function judgeOutput(
  context: StepContext,
  { comparison }: Pick<ReadyRules, 'comparison'>,
  question: Question,
  output: Opener,
): Promise<Reason | undefined> {
  if ('checker' in comparison) {
    return execute(context, checkerCall(comparison.checker, question, output), (run, failure) =>
      readRuling(['checker', comparison.checker], run, failure, question),
    );
  }
  const own =
    comparison.mode === 'kattis'
      ? { ...comparison, args: argumentsFor(comparison, question.name) }
      : comparison;
  try {
    const mismatch = withOpen(question.answer, (expected) =>
      withOpen(output, (actual) => compare(own, fileSource(expected), fileSource(actual))),
    );
    return mismatch && { kind: 'mismatch', mismatch };
  } catch (error) {
    if (error instanceof MalformedAnswer) return { kind: 'judge-error', text: error.message };
    throw error;
  }
}
