import type { Program } from '../languages/language.ts';
import { brokenBy } from '../describe.ts';
import { argumentsFor } from '../problem/arguments.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Breakdown, Reason } from '../result.ts';
import { featuresOf } from '../languages/index.ts';
import { type Opener, type Run, stderrTail } from '../sandbox/run.ts';
import type { ReadyRules } from './context.ts';
import type { Execution } from './execute.ts';
import {
  type Feedback,
  FEEDBACK_FOLDER,
  feedbackFiles,
  JUDGE_MESSAGE,
  type NextPass,
  readNextPass,
  SCORE,
  SCORE_MULTIPLIER,
  TEAM_MESSAGE,
} from './feedback.ts';
import { decide, lastWords, MAX_MESSAGE_BYTES, messageIn } from './tools.ts';

/** What a testlib checker judges, and what a testlib interactor writes for it. */
export const TESTLIB_OUTPUT = 'result.txt';

const TESTLIB_ACCEPTED = 0;
/** A wrong answer, a presentation error, more output than expected, and less. */
const TESTLIB_REJECTED = [1, 2, 4, 8];
const TESTLIB_POINTS = 7;
/** Its messages hold up to 32,000 characters, unless a checker allows more. */
const TESTLIB_TAIL_BYTES = 2 ** 20;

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
  /** What the checker left in its earlier passes on this test. */
  feedback?: Feedback;
}

export type CheckerRules = Pick<ReadyRules, 'comparison' | 'isGraded' | 'hasSubtasks'>;

export interface Ruling {
  /** Why the output is not accepted in full, if it is not. */
  reason?: Reason;
  /** See `TestResult.score`. */
  score?: number;
  nextPass?: NextPass;
  /** Under `testlib-relative`, these mean something only beside those of the jury's answer. */
  points?: { value: number; text: string };
}

const hasPasses = ({ comparison }: CheckerRules): boolean =>
  'checker' in comparison && Boolean(comparison.passes);

/** How a checker is called on an output, or an interactor with none. */
export function checkerCall(
  program: Program,
  rules: CheckerRules,
  question: Question,
  output?: Opener,
): Execution {
  const { input, answer, name, feedback = {} } = question;
  const call = { program, limits: TOOL_LIMITS, readable: { 'input.txt': input, 'answer.txt': answer } };
  const own = argumentsFor(program, name);
  if (program.convention) {
    const args = ['input.txt', TESTLIB_OUTPUT, 'answer.txt', ...own];
    return output
      ? { ...call, args, readable: { ...call.readable, [TESTLIB_OUTPUT]: output } }
      : { ...call, args, writable: [TESTLIB_OUTPUT] };
  }
  return {
    ...call,
    args: ['input.txt', 'answer.txt', FEEDBACK_FOLDER, ...own],
    stdin: output,
    ...feedbackFiles(hasPasses(rules) ? feedback : undefined),
  };
}

/** What a checker said, in either convention. */
type Statement =
  | { fault: Omit<Breakdown, 'role'> }
  | {
      text: string;
      isRejected?: boolean;
      /** Out of `outOf`, or else of the test's points. */
      score?: string;
      outOf?: number;
    };

/** Solvers never see the text of a judge error. */
function unfinished(run: Run, failure: Reason, judgeMessage = ''): Statement {
  const words = [judgeMessage, failure.kind === 'exception' ? '' : lastWords(run)].filter(Boolean).join('\n');
  return { fault: { kind: 'unfinished', failure, words } };
}

function readIcpcStatement(run: Run, failure: Reason | undefined, { isForJury }: Question): Statement {
  const read = (name: string): string => messageIn(run.written[name]!.fd);
  const decision = decide(run, failure, () =>
    [read(TEAM_MESSAGE), isForJury ? read(JUDGE_MESSAGE) : ''].join('\n').trim(),
  );
  if (decision.outcome === 'failed') return unfinished(run, decision.reason, read(JUDGE_MESSAGE));
  if (decision.outcome === 'rejected') return { text: decision.text, isRejected: true };
  const [text, score, multiplier] = [read(TEAM_MESSAGE), read(SCORE), read(SCORE_MULTIPLIER)];
  if (score && multiplier) return { fault: { kind: 'two-scores' } };
  return multiplier ? { text, score: multiplier, outOf: 1 } : { text, score: score || undefined };
}

function readTestlibStatement({ convention }: Program, run: Run, failure: Reason | undefined): Statement {
  if (failure && failure.kind !== 'exit-code') return unfinished(run, failure);
  const [log, exitCode] = [stderrTail(run, TESTLIB_TAIL_BYTES), run.facts.exitCode!];
  // The verdict stands before the message, and after whatever else the checker printed.
  const start = log.search(/^(ok|wrong answer|wrong output format|points|partially correct) /m);
  const text = start < 0 ? lastWords(run) : log.slice(start, start + MAX_MESSAGE_BYTES).trim();
  // Its exit code is then any number, and what that is worth depends on the judge.
  if (/^partially correct \(/m.test(log)) return { fault: { kind: 'verdict', words: text } };
  if (exitCode === TESTLIB_ACCEPTED) return { text };
  if (TESTLIB_REJECTED.includes(exitCode)) return { text, isRejected: true };
  const [, info, score] = (exitCode === TESTLIB_POINTS && /^points (points_info=)?(\S*)/m.exec(log)) || [];
  if (!score && !info) return unfinished(run, failure!);
  // `quitpi` gives any word in place of a number, and so perhaps no points.
  const isWord = info && !(Number(score) > 0);
  return { text, score: isWord ? '0' : score, outOf: convention === 'testlib-percent' ? 100 : undefined };
}

/** `role` names the program in a judge error. */
export function readRuling(
  [role, program]: ['checker' | 'interactor', Program],
  rules: CheckerRules,
  question: Question,
  run: Run,
  failure: Reason | undefined,
): Ruling {
  const broken = (fault: Omit<Breakdown, 'role'>): Ruling => ({ reason: brokenBy({ role, ...fault }) });
  const said = program.convention
    ? readTestlibStatement(program, run, failure)
    : readIcpcStatement(run, failure, question);
  if ('fault' in said) return broken(said.fault);
  const { worth = 0 } = question;
  const { text, isRejected, score, outOf = worth } = said;
  const nextPass = hasPasses(rules) && !program.convention ? readNextPass(run) : undefined;
  if (nextPass) return isRejected ? broken({ kind: 'rejected-pass' }) : { nextPass };
  if (isRejected) return { reason: { kind: 'checker-rejected', text } };
  if (score === undefined) return {};
  const value = Number(score);
  if (!Number.isFinite(value)) return broken({ kind: 'no-number', values: { score } });
  if (program.convention === 'testlib-relative') return { points: { value, text } };
  if (rules.isGraded && !said.outOf) return { score: value };
  // Packages' checkers give the score 0 to a right output on a test that is worth nothing. Without subtasks that is
  // every test, and testlib's 0 must still fail one.
  const isBesidePoints = rules.hasSubtasks && (question.name !== undefined || question.isForJury);
  if (featuresOf(program).severalFiles && outOf === 0 && (isBesidePoints || !program.convention)) return {};
  const credit = outOf > 0 ? value / outOf : Math.sign(value);
  if (!(credit >= 0 && credit <= 1 + ROUNDING_ERROR))
    return broken({ kind: 'range', values: { score, most: outOf } });
  if (rules.isGraded) return { score: credit * worth };
  if (credit >= 1 - (said.outOf ? 0 : ROUNDING_ERROR)) return {};
  return { reason: { kind: 'checker-rejected', text, credit } };
}

/** Holds an output's points against those of the jury's answer, which is full. */
export function relativeRuling({ value, text }: NonNullable<Ruling['points']>, jury: Ruling): Ruling {
  if (jury.reason) return { reason: brokenBy({ role: 'checker', kind: 'answer' }) };
  // Where the answer is simply accepted, nothing says what part of that the points are.
  const full = jury.points?.value ?? Infinity;
  const credit = full > 0 ? Math.max(0, value / full) : Number(value === full);
  return credit >= 1 - ROUNDING_ERROR ? {} : { reason: { kind: 'checker-rejected', text, credit } };
}
