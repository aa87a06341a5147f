import type { Judge } from '../../../judge/index.ts';
import { Facts } from '../../access/index.ts';
import { RequestContext } from '../../platform/http/request-context.ts';
import type { User } from '../../platform/user.ts';
import type { CatalogService } from '../../problems/catalog/catalog-service.ts';
import type { TestSetStore } from '../../problems/catalog/test-set-store.ts';
import type { Database } from '../../platform/database/database.ts';
import { EditorialService } from '../../problems/editorials/editorial-service.ts';
import { RevealStore } from '../../problems/editorials/reveal-store.ts';
import { GolfService } from '../golf/golf-service.ts';
import { GolfStore } from '../golf/golf-store.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import { SharingService } from '../sharing/sharing-service.ts';
import type { AttemptStore } from '../judging/attempt-store.ts';
import type { JudgingQueue } from '../judging/judging-queue.ts';
import type { ReportService } from '../report-service.ts';
import type { SubmissionStore } from '../submission-store.ts';
import { SubmitService } from '../submit-service.ts';
import { UnjudgedLimit } from '../unjudged-limit.ts';
import { DraftService } from './draft-service.ts';
import { DraftStore } from './draft-store.ts';
import { HeldSourceStore } from './held-source-store.ts';
import { ProblemPages } from '../../problems/catalog/problem-pages.ts';
import { RunService } from './run-service.ts';
import { WorkbenchPage } from './workbench-page.ts';

export interface SolvingServices {
  submitter: SubmitService;
  runner: RunService;
  drafts: DraftService;
  editorials: EditorialService;
  sharing: SharingService;
  golf: GolfService;
  problemPages: ProblemPages;
  workbenchPage: WorkbenchPage;
}

interface Parts {
  settings: SiteSettings;
  database: Database;
  judge: Pick<Judge, 'customRun'>;
  testSets: TestSetStore;
  submissions: SubmissionStore;
  attempts: AttemptStore;
  catalog: CatalogService;
  queue: JudgingQueue;
  reports: ReportService;
  facts: Facts;
  checkContest: (user: User, contestSlug: string, problemSlug: string) => void;
  contestStrip: (context: RequestContext, slug: string) => object;
}

/** All that stands behind a problem's pages. */
export function createSolvingServices(parts: Parts): SolvingServices {
  const { database } = parts;
  const unjudged = new UnjudgedLimit(parts);
  const golf = new GolfService({ ...parts, golfBests: new GolfStore(database) });
  const problemPages = new ProblemPages(parts);
  return {
    submitter: new SubmitService({ ...parts, unjudged }),
    runner: new RunService({ ...parts, unjudged }),
    drafts: new DraftService({
      ...parts,
      drafts: new DraftStore(database),
      heldSources: new HeldSourceStore(database),
    }),
    editorials: new EditorialService({ ...parts, reveals: new RevealStore(database) }),
    sharing: new SharingService(parts),
    golf,
    problemPages,
    workbenchPage: new WorkbenchPage({ ...parts, golf, problemPages }),
  };
}
