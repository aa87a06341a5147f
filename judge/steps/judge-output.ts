import { fileSource } from '../compare/bytes.ts';
import { compare } from '../compare/compare.ts';
import { MalformedAnswer } from '../compare/standard-checkers.ts';
import { argumentsFor } from '../problem/arguments.ts';
import type { Opener } from '../sandbox/run.ts';
import {
  checkerCall,
  type CheckerRules,
  type Question,
  readRuling,
  relativeRuling,
  type Ruling,
} from './checker.ts';
import { type StepContext, withOpen } from './context.ts';
import { execute } from './execute.ts';

export async function judgeOutput(
  context: StepContext,
  rules: CheckerRules,
  question: Question,
  output: Opener,
): Promise<Ruling> {
  const { comparison } = rules;
  if ('checker' in comparison) {
    const ask = (judged: Opener): Promise<Ruling> =>
      execute(context, checkerCall(comparison.checker, rules, question, judged), (run, failure) =>
        readRuling(['checker', comparison.checker], rules, question, run, failure),
      );
    const ruling = await ask(output);
    return ruling.points ? relativeRuling(ruling.points, await ask(question.answer)) : ruling;
  }
  const own =
    comparison.mode === 'kattis'
      ? { ...comparison, args: argumentsFor(comparison, question.name) }
      : comparison;
  try {
    const mismatch = withOpen(question.answer, (expected) =>
      withOpen(output, (actual) => compare(own, fileSource(expected), fileSource(actual))),
    );
    return { reason: mismatch && { kind: 'mismatch', mismatch } };
  } catch (error) {
    if (error instanceof MalformedAnswer) return { reason: { kind: 'judge-error', text: error.message } };
    throw error;
  }
}
