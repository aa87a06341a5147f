import type { Judge } from '../../judge/index.ts';
import { isAdmin, requireTeacher, type User } from '../accounts/user.ts';
import type { BrokenPackage, BundledProblems } from '../catalog/bundled-problems.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { Problem } from '../catalog/problem.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import { ownerFilter } from '../catalog/visibility.ts';
import { type Paged, paged } from '../paging.ts';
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
  overview(admin: User, search = '', wanted?: number): Overview {
    requireTeacher(admin);
    const { problems, testSets, bundled, reports, judge } = this.#use;
    return {
      isConfined: judge.isConfined,
      brokenPackages: isAdmin(admin) ? bundled.broken : [],
      found: paged({ total: problems.count(search, ownerFilter(admin)), size: PAGE_SIZE, wanted }, (slice) =>
        problems.list(search, ownerFilter(admin), slice).map((problem) => {
          const { version, testCount } = testSets.get(problem.testSetId);
          return { ...problem, version, testCount };
        }),
      ),
      judgeErrors: isAdmin(admin) ? reports.listJudgeErrors(admin, RECENT_JUDGE_ERRORS) : undefined,
    };
  }
}
