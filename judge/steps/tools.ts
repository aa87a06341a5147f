import type { Generated } from '../api.ts';
import type { Program } from '../languages/language.ts';
import { featuresOf } from '../languages/index.ts';
import { cleanErrors } from './run-summary.ts';
import { describeReason } from '../describe.ts';
import { readPreview } from '../preview.ts';
import { argumentsFor } from '../problem/arguments.ts';
import { type GeneratorArguments, TOOL_LIMITS } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import { type Opener, type Run, stderrTail } from '../sandbox/run.ts';
import { type StepContext, storeTestFile } from './context.ts';
import { execute } from './execute.ts';

// The exit codes of the ICPC problem package format.
const ACCEPTED = 42;
const REJECTED = 43;

export const MAX_MESSAGE_BYTES = 2048;

export type Decision =
  | { outcome: 'accepted' }
  | { outcome: 'rejected'; text: string }
  | { outcome: 'failed'; reason: Reason };

export function decide(run: Run, failure: Reason | undefined, explain: () => string): Decision {
  const reason = failure ?? { kind: 'exit-code', exitCode: 0 };
  if (reason.kind !== 'exit-code') return { outcome: 'failed', reason };
  if (run.facts.exitCode === ACCEPTED) return { outcome: 'accepted' };
  return run.facts.exitCode === REJECTED
    ? { outcome: 'rejected', text: explain() }
    : { outcome: 'failed', reason };
}

export function messageIn(fd: number): string {
  return readPreview(fd, MAX_MESSAGE_BYTES).text.trim();
}

/** The end of what a program wrote to stderr, which is where a crash or testlib says why. */
export function lastWords(run: Run): string {
  return stderrTail(run).trim().slice(-MAX_MESSAGE_BYTES);
}

/** Packages' validators refuse an input in any way at all, a failed assertion among them. */
function decideLeniently({ convention }: Program, run: Run, failure: Reason | undefined): Decision {
  if (failure && !['exit-code', 'signal', 'exception'].includes(failure.kind))
    return { outcome: 'failed', reason: failure };
  if (run.facts.exitCode === (convention ? 0 : ACCEPTED)) return { outcome: 'accepted' };
  const text = lastWords(run) || messageIn(run.output.fd);
  return { outcome: 'rejected', text: text || describeReason(failure ?? { kind: 'exit-code', exitCode: 0 }) };
}

function runValidator(
  context: StepContext,
  program: Program,
  input: Opener,
  args: string[],
): Promise<Decision> {
  return execute(context, { program, limits: TOOL_LIMITS, stdin: input, args }, (run, failure) =>
    featuresOf(program).severalFiles
      ? decideLeniently(program, run, failure)
      : decide(run, failure, () =>
          cleanErrors(messageIn(run.stderr.fd) || messageIn(run.output.fd), run, program),
        ),
  );
}

export async function runValidators(
  context: StepContext,
  programs: Program[],
  input: Opener,
  testName?: string,
): Promise<Decision> {
  for (const program of programs) {
    const decision = await runValidator(context, program, input, argumentsFor(program, testName));
    if (decision.outcome !== 'accepted') return decision;
  }
  return { outcome: 'accepted' };
}

export function runGenerator(
  context: StepContext,
  program: Program,
  { seed, size, args }: GeneratorArguments,
): Promise<Generated> {
  const execution = { program, limits: TOOL_LIMITS, args: [String(seed), String(size), ...args], seed };
  return execute(context, execution, async (run, reason) =>
    reason ? { reason } : { input: (await storeTestFile(context, run.output.reopen)).file },
  );
}
