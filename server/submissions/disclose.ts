import type { FeedbackPolicy, Reason, TestCase, CustomRunResult } from '../../judge/index.ts';
import type { User } from '../platform/user.ts';
import type { Outcome, ResultDetails, Submission, TestOutcome } from './submission.ts';

/** All that is known of a submission's result, final or so far. */
export interface Findings extends ResultDetails {
  submission: Pick<Submission, 'userId' | 'outcome' | 'isShared'>;
  feedback: FeedbackPolicy;
  /** The tests of the version that it is judged on. */
  cases: TestCase[];
}

export interface VisibleTest extends Pick<TestOutcome, 'verdict' | 'timeMs' | 'memoryKib'> {
  number: number;
  /** Absent for a hidden test. Even its name may tell what it holds. */
  revealed?: Omit<TestCase, 'dialogue'> & Pick<TestOutcome, 'reason' | 'output' | 'stderr' | 'dialogue'>;
}

export interface Disclosure {
  maySeeSource: boolean;
  outcome?: Outcome;
  reason?: Reason;
  tests: VisibleTest[];
  groups?: ResultDetails['groups'];
}

/** What a viewer has beyond authorship. */
export interface Rights {
  /** An admin, or the problem's owner, who sees everything. */
  manages?: boolean;
  /** The author's teacher or organiser, who sees what the author does. */
  supervises?: boolean;
  readsShared?: boolean;
}

export function maySeeSource(
  {
    userId,
    isShared,
    outcome,
  }: Pick<Submission, 'userId' | 'isShared'> & { outcome?: Pick<Outcome, 'verdict'> },
  viewer: User | undefined,
  { manages, supervises, readsShared = false }: Rights,
): boolean {
  if (viewer?.id === userId || manages || supervises) return true;
  return isShared && outcome?.verdict === 'AC' && readsShared;
}

/** For a line of a list, which shows nothing else of a result. */
export function discloseOutcome(
  { userId, outcome }: Pick<Submission, 'userId' | 'outcome'>,
  viewer: User | undefined,
): Outcome | undefined {
  const submission = { userId, outcome, isShared: false };
  return disclose({ submission, feedback: 'examples', tests: [], cases: [] }, viewer).outcome;
}

/** A custom run holds only examples and the solver's own texts, so all that it hides is the text of a `JE`. */
export function discloseRun({ reason, runs }: CustomRunResult, { manages }: Rights): CustomRunResult {
  const visible = (given: Reason | undefined): Reason | undefined =>
    given?.kind === 'judge-error' && !manages ? { kind: given.kind, text: '' } : given;
  return { reason: visible(reason), runs: runs.map((run) => ({ ...run, reason: visible(run.reason) })) };
}

/**
 * The one place that decides what a viewer may see of a result. It names each field that it lets out,
 * so a field added to results stays hidden until it is named here.
 */
export function disclose(findings: Findings, viewer: User | undefined, rights: Rights = {}): Disclosure {
  const { submission, feedback, cases } = findings;
  const isAuthor = viewer?.id === submission.userId || rights.supervises;
  const firstFailure = findings.tests.findIndex(({ verdict }) => verdict !== 'AC');

  function mayReveal(test: TestOutcome, testCase: TestCase, index: number): boolean {
    if (rights.manages) return true;
    // Output and error texts can quote the source, and a failed checker's words can quote an answer.
    if (!isAuthor || test.verdict === 'JE') return false;
    return testCase.isExample || (feedback === 'first-failure' && index === firstFailure);
  }

  const tests = findings.tests.map((test, index): VisibleTest => {
    const { position, verdict, timeMs, memoryKib, reason, output, stderr, dialogue } = test;
    const visible = { number: position + 1, verdict, timeMs, memoryKib };
    const testCase = cases[position];
    if (!testCase || !mayReveal(test, testCase, index)) return visible;
    return { ...visible, revealed: { ...testCase, reason, output, stderr, dialogue } };
  });
  const maySeeReason = rights.manages || (isAuthor && submission.outcome?.verdict === 'CE');
  return {
    maySeeSource: maySeeSource(submission, viewer, rights),
    outcome: submission.outcome,
    reason: maySeeReason ? findings.reason : undefined,
    tests,
    groups: findings.groups,
  };
}
