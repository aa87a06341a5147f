import { can, refusalFor } from '../../access/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import type { SummaryPage } from '../summary.ts';
import type { Uses } from '../wiring.ts';

/** Accepted solutions that their authors show to others who have solved the problem. */
export class SharingService {
  constructor(private readonly use: Uses<'catalog' | 'facts' | 'reports' | 'submissions'>) {}

  /** Nothing while they are closed to this viewer. */
  list(viewer: User | undefined, slug: string, beforeId?: number): SummaryPage | undefined {
    const { catalog, facts, reports } = this.use;
    const problem = catalog.open(viewer, slug);
    if (!viewer || !can(viewer, 'problem.solutions', facts.problem(viewer, problem))) return undefined;
    return reports.listShared(viewer, problem, beforeId);
  }

  setShared(user: User, submissionId: number, isShared: boolean): void {
    const { mayShare, outcome } = this.use.reports.report(user, submissionId);
    if (!mayShare) throw refusalFor('not-your-submission');
    if (isShared && outcome?.verdict !== 'AC') throw new Refusal('conflict', ['share.not-accepted']);
    this.use.submissions.setShared(submissionId, isShared);
  }
}
