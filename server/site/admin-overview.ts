import type { Judge } from '../../judge/index.ts';
import { authorize, can } from '../access/index.ts';
import { type User } from '../platform/user.ts';
import type { BrokenPackage, BundledProblems } from '../problems/catalog/bundled-problems.ts';
import type { ProblemStore } from '../problems/catalog/problem-store.ts';
import type { Problem } from '../problems/catalog/problem.ts';
import type { TestSetStore } from '../problems/catalog/test-set-store.ts';
import { type Paged, paged } from '../platform/paging.ts';
import type { Report, ReportService } from '../submissions/report-service.ts';

const RECENT_JUDGE_ERRORS = 10;
const PAGE_SIZE = 25;

export interface Overview {
  isConfined: boolean;
  brokenPackages: BrokenPackage[];
  found: Paged<Problem & { version: number; testCount: number }>;
  judgeErrors?: Report[];
}

interface Dependencies {
  problems: ProblemStore;
  testSets: TestSetStore;
  bundled: BundledProblems;
  reports: ReportService;
  judge: Judge;
}

export class AdminService {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** A teacher gets only their own problems. */
  overview(actor: User, search = '', wanted?: number): Overview {
    authorize(actor, 'site.teach');
    const seesSite = can(actor, 'site.manage');
    const { problems, testSets, bundled, reports, judge } = this.#use;
    return {
      isConfined: judge.isConfined,
      brokenPackages: seesSite ? bundled.broken : [],
      found: paged({ total: problems.count(actor, search), size: PAGE_SIZE, wanted }, (slice) =>
        problems.list(actor, search, slice).map((problem) => {
          const { version, testCount } = testSets.get(problem.testSetId);
          return { ...problem, version, testCount };
        }),
      ),
      judgeErrors: seesSite ? reports.listJudgeErrors(actor, RECENT_JUDGE_ERRORS) : undefined,
    };
  }
}
