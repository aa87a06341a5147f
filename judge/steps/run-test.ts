import { readFileSync } from 'node:fs';
import type { Program } from '../compile/program.ts';
import { readPreview } from '../preview.ts';
import type { TestCase } from '../problem/model.ts';
import { type Choices, translateInput } from '../problem/notation.ts';
import type { Reason, TestResult } from '../result.ts';
import type { Opener, Run } from '../sandbox/run.ts';
import { verdictOf } from '../verdict.ts';
import type { Question } from './checker.ts';
import { type ReadyRules, type StepContext, storedFile, withOpen, withText } from './context.ts';
import { execute } from './execute.ts';
import { interact, interactorOf } from './interact.ts';
import { judgeOutput } from './judge-output.ts';
import { stderrOf, usageOf } from './run-summary.ts';

const OUTPUT_PREVIEW_BYTES = 4096;

/** A compiled solution, with all that it is judged by. */
export interface Entry {
  program: Program;
  rules: ReadyRules;
  choices?: Choices;
}

export interface SolutionRun {
  run: Run;
  /** The input as the solution received it. */
  stdin: Opener;
  reason?: Reason;
}

/** Runs a solution on one input and, given an answer, judges its output. */
export function runSolution<T>(
  context: StepContext,
  { program, rules, choices }: Entry,
  { input, answer, ...test }: Omit<Question, 'answer'> & { answer?: Opener },
  use: (outcome: SolutionRun) => T,
): Promise<T> {
  async function reasonFor(run: Run, failure: Reason | undefined): Promise<Reason | undefined> {
    if (!answer) return failure;
    const judge = (output: Opener): Promise<Reason | undefined> =>
      judgeOutput(context, rules, { ...test, input, answer }, output);
    if (!failure) return judge(run.output.reopen);
    if (failure.kind !== 'exception' || rules.outputOnException === undefined) return failure;
    const standInReason = await withText(context, rules.outputOnException, judge);
    return verdictOf(standInReason) === 'WA' ? failure : standInReason;
  }

  const functionCall = rules.adapter && {
    adapter: rules.adapter.code,
    choices: { rows: choices?.rows ?? 'strings' },
  };
  const runOn = (stdin: Opener): Promise<T> =>
    execute(context, { program, limits: rules.limits, stdin, functionCall }, async (run, failure) =>
      use({ run, stdin, reason: await reasonFor(run, failure) }),
    );
  if (!choices?.symbols) return runOn(input);
  const text = withOpen(input, (fd) => readFileSync(fd, 'utf8'));
  return withText(context, translateInput(text, rules.notation, choices), runOn);
}

type TestOutcome = Pick<TestResult, 'timeMs' | 'memoryKib' | 'reason' | 'output' | 'stderr' | 'dialogue'>;

export async function runTest(
  context: StepContext,
  entry: Entry,
  test: TestCase,
  worth: number,
): Promise<TestResult> {
  const { program, rules } = entry;
  const question = {
    input: storedFile(context, test.input),
    answer: storedFile(context, test.answer),
    worth,
    name: test.name,
  };
  const interactor = interactorOf(rules);
  const { timeMs, memoryKib, ...failure }: TestOutcome = interactor
    ? await interact(context, [program, interactor], rules, question)
    : await runSolution(context, entry, question, ({ run, reason }) => ({
        ...usageOf(run),
        ...(reason && {
          reason,
          output: readPreview(run.output.fd, OUTPUT_PREVIEW_BYTES),
          stderr: stderrOf(run, program),
        }),
      }));
  const { reason } = failure;
  return {
    name: test.name,
    verdict: verdictOf(reason),
    timeMs,
    memoryKib,
    ...(test.group !== undefined && { group: test.group }),
    ...(reason?.kind === 'checker-rejected' && reason.credit ? { credit: reason.credit } : {}),
    ...(reason && failure),
  };
}
