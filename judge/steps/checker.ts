import type { Program } from '../compile/program.ts';
import { describeReason } from '../describe.ts';
import { argumentsFor } from '../problem/arguments.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import type { Opener, Run } from '../sandbox/run.ts';
import type { Execution } from './execute.ts';
import { decide, lastWords, messageIn } from './tools.ts';

const TEAM_MESSAGE = 'feedback/teammessage.txt';
const JUDGE_MESSAGE = 'feedback/judgemessage.txt';
const SCORE = 'feedback/score.txt';
const SCORE_MULTIPLIER = 'feedback/score_multiplier.txt';
/** What a testlib checker judges, and what a testlib interactor writes for it. */
export const TESTLIB_OUTPUT = 'result.txt';

const TESTLIB_ACCEPTED = 0;
/** A wrong answer, a presentation error, more output than expected, and less. */
const TESTLIB_REJECTED = [1, 2, 4, 8];
const TESTLIB_POINTS = 7;

/** A checker may divide a group's points by its tests in its own way. */
const ROUNDING_ERROR = 1e-6;

/** What an output is held against. */
export interface Question {
  input: Opener;
  answer: Opener;
  /** The points that the test can earn. Without any, every `score.txt` above 0 is a pass. */
  worth?: number;
  /** The test's, for a package that gives some tests their own arguments. */
  name?: string;
  /** Whether only a problem's setter will see the ruling, so that it may quote `judgemessage.txt`. */
  isForJury?: boolean;
}

/** How a checker is called on an output, or an interactor with none. */
export function checkerCall(program: Program, { input, answer, name }: Question, output?: Opener): Execution {
  const call = { program, limits: TOOL_LIMITS, readable: { 'input.txt': input, 'answer.txt': answer } };
  if (program.convention) {
    const args = ['input.txt', TESTLIB_OUTPUT, 'answer.txt'];
    return output
      ? { ...call, args, readable: { ...call.readable, [TESTLIB_OUTPUT]: output } }
      : { ...call, args, writable: [TESTLIB_OUTPUT] };
  }
  return {
    ...call,
    args: ['input.txt', 'answer.txt', 'feedback/', ...argumentsFor(program, name)],
    stdin: output,
    writable: [TEAM_MESSAGE, JUDGE_MESSAGE, SCORE, SCORE_MULTIPLIER],
  };
}

/** What a checker said, in either convention. `fault` ends a sentence about it. */
type Ruling =
  | { fault: string }
  | {
      text: string;
      isRejected?: boolean;
      /** Out of `outOf`, or else of the test's points. */ score?: string;
      outOf?: number;
    };

/** Solvers never see the text of a judge error. */
function unfinished(run: Run, failure: Reason, judgeMessage = ''): Ruling {
  const lines = [describeReason(failure), judgeMessage, failure.kind === 'exception' ? '' : lastWords(run)];
  return { fault: `did not finish. ${lines.filter(Boolean).join('\n')}` };
}

function readIcpcRuling(
  program: Program,
  run: Run,
  failure: Reason | undefined,
  { worth = 0, isForJury }: Question,
): Ruling {
  const read = (name: string): string => messageIn(run.written[name]!.fd);
  const decision = decide(run, failure, () =>
    [read(TEAM_MESSAGE), isForJury ? read(JUDGE_MESSAGE) : ''].join('\n').trim(),
  );
  if (decision.outcome === 'failed') return unfinished(run, decision.reason, read(JUDGE_MESSAGE));
  if (decision.outcome === 'rejected') return { text: decision.text, isRejected: true };
  const [text, score, multiplier] = [read(TEAM_MESSAGE), read(SCORE), read(SCORE_MULTIPLIER)];
  if (score && multiplier) return { fault: 'wrote both score.txt and score_multiplier.txt.' };
  // Packages' checkers give an accepted example the score 0.
  if (program.native && worth === 0 && score) return { text };
  return score ? { text, score } : { text, score: multiplier || '1', outOf: 1 };
}

function readTestlibRuling({ convention }: Program, run: Run, failure: Reason | undefined): Ruling {
  if (failure && failure.kind !== 'exit-code') return unfinished(run, failure);
  const [text, exitCode] = [lastWords(run), run.facts.exitCode!];
  // Its exit code is then any number, and what that is worth depends on the judge.
  if (/^partially correct \(/m.test(text)) return { fault: `gave a verdict that is not supported: ${text}` };
  if (exitCode === TESTLIB_ACCEPTED) return { text };
  if (TESTLIB_REJECTED.includes(exitCode)) return { text, isRejected: true };
  const score = exitCode === TESTLIB_POINTS ? /^points (\S+)/m.exec(text)?.[1] : undefined;
  if (!score) return unfinished(run, failure!);
  return { text, score, outOf: convention === 'testlib-percent' ? 100 : undefined };
}

/** Why a checker did not accept in full, if it did not. `role` names it in a judge error. */
export function readRuling(
  [role, program]: ['checker' | 'interactor', Program],
  run: Run,
  failure: Reason | undefined,
  question: Question,
): Reason | undefined {
  const broken = (text: string): Reason => ({ kind: 'judge-error', text: `The ${role} ${text}` });
  const ruling = (program.convention ? readTestlibRuling : readIcpcRuling)(program, run, failure, question);
  if ('fault' in ruling) return broken(ruling.fault);
  const { text, isRejected, score, outOf = question.worth ?? 0 } = ruling;
  if (isRejected) return { kind: 'checker-rejected', text };
  if (score === undefined) return undefined;
  const credit = outOf > 0 ? Number(score) / outOf : Math.sign(Number(score));
  if (!(credit >= 0 && credit <= 1 + ROUNDING_ERROR))
    return broken(`gave the score "${score}", which is not from 0 to ${outOf}.`);
  if (credit >= 1 - (ruling.outOf ? 0 : ROUNDING_ERROR)) return undefined;
  return { kind: 'checker-rejected', text, credit };
}
