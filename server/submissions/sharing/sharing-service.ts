import { can, Facts, refusalFor } from '../../access/index.ts';
import type { User } from '../../platform/user.ts';
import type { CatalogService } from '../../problems/catalog/catalog-service.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { ReportService } from '../report-service.ts';
import type { SubmissionStore } from '../submission-store.ts';
import type { SummaryPage } from '../summary.ts';

interface Dependencies {
  catalog: CatalogService;
  facts: Facts;
  reports: ReportService;
  submissions: SubmissionStore;
}

/** Accepted solutions that their authors show to others who have solved the problem. */
export class SharingService {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** Nothing while they are closed to this viewer. */
  list(viewer: User | undefined, slug: string, beforeId?: number): SummaryPage | undefined {
    const { catalog, facts, reports } = this.#use;
    const problem = catalog.open(viewer, slug);
    if (!viewer || !can(viewer, 'problem.solutions', facts.problem(viewer, problem))) return undefined;
    return reports.listShared(viewer, problem, beforeId);
  }

  setShared(user: User, submissionId: number, isShared: boolean): void {
    const { mayShare, outcome } = this.#use.reports.report(user, submissionId);
    if (!mayShare) throw refusalFor('not-your-submission');
    if (isShared && outcome?.verdict !== 'AC') throw new Refusal('conflict', ['share.not-accepted']);
    this.#use.submissions.setShared(submissionId, isShared);
  }
}
