import type { Verdict } from '../../../judge/index.ts';
import { startOfMinute } from '../../platform/index.ts';
import { DAY_MS, type Terms } from '../assignments/assignment.ts';

export const FULL_MARK = 100;

/** A submission, as far as marking goes. */
export interface Attempt {
  id: number;
  createdAt: number;
  /** Null until it is judged. */
  verdict: Verdict | null;
  /** Of the problem's points, from 0 to 1. */
  share: number;
  testSetId: number | null;
}

export interface MarkedAttempt extends Attempt {
  /** Days begun since the deadline. */
  daysLate: number;
  isTooLate: boolean;
  /** After the late rule. */
  earned: number;
}

export interface Override {
  mark: number;
  comment: string;
}

/** One student's standing on one problem. */
export interface Mark {
  /** Nothing while no submission counts and there is no override. */
  value?: number;
  /** Oldest first. */
  attempts: MarkedAttempt[];
  /** The first to earn the most, or the latest while none has earned anything. */
  counted?: MarkedAttempt;
  override?: Override;
  isPending: boolean;
}

export function roundMark(mark: number): number {
  return Math.round(mark * 100) / 100;
}

function markAttempt(attempt: Attempt, { dueAt, closesAt, percentADay }: Terms): MarkedAttempt {
  const sentAt = startOfMinute(attempt.createdAt);
  const daysLate = Math.max(0, Math.ceil((sentAt - dueAt) / DAY_MS));
  const isTooLate = sentAt > closesAt;
  const kept = isTooLate ? 0 : Math.max(0, 1 - (daysLate * percentADay) / 100);
  return { ...attempt, daysLate, isTooLate, earned: roundMark(FULL_MARK * attempt.share * kept) };
}

/** `attempts` are oldest first. Each counts by when it was received, so a slow queue makes nobody late. */
export function markOf(attempts: Attempt[], terms: Terms, override?: Override): Mark {
  const marked = attempts.map((attempt) => markAttempt(attempt, terms));
  const inTime = marked.filter(({ isTooLate }) => !isTooLate);
  let counted: MarkedAttempt | undefined;
  for (const attempt of inTime) {
    // A judge error is no fault of the student's, and no result either.
    if (attempt.verdict === null || attempt.verdict === 'JE') continue;
    if (!counted?.earned || attempt.earned > counted.earned) counted = attempt;
  }
  const isPending = inTime.some(({ verdict }) => verdict === null);
  return { value: override?.mark ?? counted?.earned, attempts: marked, counted, override, isPending };
}

/** Whether nothing is left for the student to do. */
export function isDone({ counted, override }: Mark): boolean {
  return override !== undefined || counted?.verdict === 'AC';
}

export function totalOf(marks: Mark[]): number {
  return roundMark(marks.reduce((sum, { value = 0 }) => sum + value, 0));
}
