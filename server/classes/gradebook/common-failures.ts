import type { Verdict } from '../../../judge/index.ts';
import type { Steps } from '../../platform/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { Student } from '../member-store.ts';
import type { Uses } from '../wiring.ts';
import type { Mark } from './marks.ts';

const MAX_SHOWN = 3;

export interface CommonFailure {
  /** A test's number in the problem as it is now, or why there is none. */
  test: number | 'compiling' | 'removed';
  stopped: { student: Student; submissionId: number; verdict: Verdict }[];
}

/** Where the latest try of each student without an accepted one first fails. The commonest places come first. */
export function* findCommonFailures(
  { submissions, testSets }: Uses<'submissions' | 'testSets'>,
  problem: Problem,
  column: { student: Student; mark: Mark }[],
): Steps<CommonFailure[]> {
  const inputs = new Map<number, string[]>();

  function inputsOf(testSetId: number): string[] {
    if (!inputs.has(testSetId))
      inputs.set(
        testSetId,
        testSets.tests(testSetId).map(({ input }) => input.hash),
      );
    return inputs.get(testSetId)!;
  }

  function stopOf(submissionId: number, testSetId: number): CommonFailure['test'] {
    const failed = submissions.details(submissionId).tests.find(({ verdict }) => verdict !== 'AC');
    if (!failed) return 'compiling';
    if (testSetId === problem.testSetId) return failed.position + 1;
    // Between versions, a test is known by its input.
    return inputsOf(problem.testSetId).indexOf(inputsOf(testSetId)[failed.position] ?? '') + 1 || 'removed';
  }

  const commonFailures = new Map<CommonFailure['test'], CommonFailure['stopped']>();
  for (const { student, mark } of column) {
    const attempts = mark.attempts.filter(({ isInOtherLanguage }) => !isInOtherLanguage);
    const latest = attempts.findLast(({ verdict }) => verdict !== null && verdict !== 'JE');
    if (!latest?.verdict || attempts.some(({ verdict }) => verdict === 'AC')) continue;
    // The student's account may have been deleted since the marks were read.
    if (!submissions.find(latest.id)) continue;
    const test = stopOf(latest.id, latest.testSetId!);
    if (!commonFailures.has(test)) commonFailures.set(test, []);
    commonFailures.get(test)!.push({ student, submissionId: latest.id, verdict: latest.verdict });
    yield;
  }
  return [...commonFailures]
    .map(([test, stopped]) => ({ test, stopped }))
    .sort((a, b) => b.stopped.length - a.stopped.length)
    .slice(0, MAX_SHOWN);
}
