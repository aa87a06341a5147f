import { authorize, can } from '../access/index.ts';
import { type Paged, paged, type User } from '../platform/index.ts';
import type { BrokenPackage, Problem } from '../problems/index.ts';
import type { Report } from '../submissions/index.ts';
import type { Uses } from './wiring.ts';

const RECENT_JUDGE_ERRORS = 10;
const PAGE_SIZE = 25;

export interface Overview {
  isConfined: boolean;
  brokenPackages: BrokenPackage[];
  found: Paged<Problem & { version: number; testCount: number }>;
  judgeErrors?: Report[];
}

export class AdminOverview {
  constructor(
    private readonly use: Uses<'problems' | 'testSets' | 'versions' | 'bundled' | 'reports' | 'judge'>,
  ) {}

  /** A teacher gets only their own problems. */
  read(actor: User, search = '', wanted?: number): Overview {
    authorize(actor, 'site.teach');
    const seesSite = can(actor, 'site.manage');
    const { problems, testSets, versions, bundled, reports, judge } = this.use;
    return {
      isConfined: judge.isConfined,
      brokenPackages: seesSite ? bundled.broken : [],
      found: paged({ total: problems.count(actor, search), size: PAGE_SIZE, wanted }, (slice) =>
        problems.list(actor, search, slice).map((problem) => {
          const { testCount } = testSets.get(problem.testSetId);
          return { ...problem, version: versions.latest(problem.id), testCount };
        }),
      ),
      judgeErrors: seesSite ? reports.listJudgeErrors(actor, RECENT_JUDGE_ERRORS) : undefined,
    };
  }
}
