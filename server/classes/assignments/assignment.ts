import { startOfMinute } from '../../platform/index.ts';

export const LATE_RULES = ['refuse', 'flag', 'deduct'] as const;
export type LateRule = (typeof LATE_RULES)[number];

export type Phase = 'coming' | 'open' | 'late' | 'closed';

export const DAY_MS = 86_400_000;

/** What a mark depends on, besides the submissions. */
export interface Terms {
  dueAt: number;
  /** Late work counts until then. For `refuse` it equals `dueAt`. */
  closesAt: number;
  lateRule: LateRule;
  /** Zero unless the rule is `deduct`. */
  percentADay: number;
}

export interface AssignmentContent extends Terms {
  title: string;
  instructions: string;
  /** Students see nothing of it before then. */
  startsAt: number;
}

export interface Assignment extends AssignmentContent {
  id: number;
  classId: number;
}

export interface AssignedProblem {
  id: number;
  /** Whether one who manages it assigned it, which lets the class read it while it is not public. */
  isLent: boolean;
}

export function assignmentPath(id: number, subpath = ''): string {
  return `/assignments/${id}${subpath && `/${subpath}`}`;
}

/** An extension never shortens a term, even if the class's deadline is later moved past it. */
export function extended(terms: Terms, extension = 0): Terms {
  const { dueAt, closesAt, lateRule, percentADay } = terms;
  return {
    lateRule,
    percentADay,
    dueAt: Math.max(dueAt, extension),
    closesAt: Math.max(closesAt, extension),
  };
}

export function phaseOf({ startsAt, dueAt, closesAt }: Terms & { startsAt: number }): Phase {
  const now = Date.now();
  if (now < startsAt) return 'coming';
  if (startOfMinute(now) <= dueAt) return 'open';
  return startOfMinute(now) <= closesAt ? 'late' : 'closed';
}
