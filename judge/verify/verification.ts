import type { KnownSolution, ProblemPackage, TestSet } from '../problem/model.ts';
import type { ProblemFault } from '../problem/problem-error.ts';
import type { TestResult, Verdict } from '../result.ts';

export interface VerifiedProblem extends Pick<
  ProblemPackage,
  'names' | 'statements' | 'editorials' | 'tools' | 'knownSolutions'
> {
  testSet: TestSet;
}

export type RunnableProblem = Pick<VerifiedProblem, 'tools' | 'knownSolutions' | 'testSet'>;

export interface ProblemFinding extends ProblemFault {
  /** An error keeps a problem from being published. */
  severity: 'error' | 'warning';
}

export interface SolutionReport {
  /** `reference` for a reference solver that is not among the known solutions. */
  path: string;
  expected: KnownSolution['verdict'];
  verdict: Verdict;
  score: number;
  isAsExpected: boolean;
  /** The tests that it ran. A solution that is too slow is timed under a longer limit. */
  tests: Pick<TestResult, 'name' | 'verdict' | 'timeMs'>[];
}

export interface Verification {
  hasErrors: boolean;
  /** Errors first. */
  findings: ProblemFinding[];
  solutions: SolutionReport[];
  /** Absent when no right solution finished. */
  suggestedTimeLimitMs?: number;
}

export function errorOf(kind: ProblemFault['kind'], subject = '', detail = ''): ProblemFinding {
  return { severity: 'error', kind, subject, detail };
}

export function warningOf(kind: ProblemFault['kind'], subject = '', detail = ''): ProblemFinding {
  return { severity: 'warning', kind, subject, detail };
}
