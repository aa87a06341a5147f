import type { Logger } from 'pino';
import { type FileStore, type Judge, packagePath } from '../../judge/index.ts';
import { authorize, Facts, routeGuard } from '../access/index.ts';
import { AccountService } from '../accounts/account-service.ts';
import { FirstAdmin } from '../accounts/first-admin.ts';
import { SessionService } from '../accounts/session-service.ts';
import { SessionStore } from '../accounts/session-store.ts';
import { UserStore } from '../accounts/user-store.ts';
import { ActionLog } from '../accounts/admin/action-log.ts';
import type { RouteGuard } from '../platform/http/route.ts';
import { AdminService } from './admin-overview.ts';
import { SiteOptionStore } from '../accounts/admin/site-options.ts';
import { UserAdmin } from '../accounts/admin/user-admin.ts';
import { type ApiServices, createApiServices } from './api-services.ts';
import { type AuthoringServices, createAuthoringServices } from '../problems/authoring/index.ts';
import { BundledProblems } from '../problems/catalog/bundled-problems.ts';
import { CatalogService } from '../problems/catalog/catalog-service.ts';
import { ImageStore } from '../problems/catalog/image-store.ts';
import { PackageSaver } from '../problems/catalog/package-saver.ts';
import { ProblemStore } from '../problems/catalog/problem-store.ts';
import { TestSetStore } from '../problems/catalog/test-set-store.ts';
import { type ClassServices, createClassServices } from '../classes/index.ts';
import { type CommunityServices, createCommunityServices } from '../submissions/community/index.ts';
import { type ContestServices, createContestServices } from '../contests/index.ts';
import type { Database } from '../platform/database/database.ts';
import { Jobs } from '../jobs/jobs.ts';
import { Uploads } from '../platform/http/uploads.ts';
import { Rejudger } from '../submissions/rejudging/rejudger.ts';
import { Assets } from '../platform/http/assets.ts';
import { MarkdownRenderer } from '../platform/markup/markdown.ts';
import { Monitor } from './operations/monitor.ts';
import type { RemoteJudge } from '../jobs/remote/remote-judge.ts';
import { withFallback } from '../jobs/remote/solution-judge.ts';
import { createSearchServices, type SearchServices } from '../submissions/counterexamples/index.ts';
import { SearchAccess } from '../submissions/counterexamples/search-access.ts';
import type { SiteSettings } from '../platform/settings.ts';
import { AttemptStore } from '../submissions/judging/attempt-store.ts';
import { JudgingQueue } from '../submissions/judging/judging-queue.ts';
import { ReportService } from '../submissions/report-service.ts';
import { SubmissionStore } from '../submissions/submission-store.ts';
import { createSolvingServices, type SolvingServices } from '../submissions/workbench/services.ts';

export interface Resources {
  settings: SiteSettings;
  database: Database;
  files: FileStore;
  /** The site's own pool. */
  judge: Judge;
  remote?: RemoteJudge;
  log: Logger;
}

export interface Services
  extends
    ApiServices,
    ClassServices,
    ContestServices,
    SearchServices,
    AuthoringServices,
    CommunityServices,
    SolvingServices {
  assets: Assets;
  accounts: AccountService;
  sessions: SessionService;
  firstAdmin: FirstAdmin;
  catalog: CatalogService;
  facts: Facts;
  bundled: BundledProblems;
  queue: JudgingQueue;
  remote?: RemoteJudge;
  monitor: Monitor;
  guard: RouteGuard;
  reports: ReportService;
  rejudger: Rejudger;
  siteOptions: SiteOptionStore;
  userAdmin: UserAdmin;
  admin: AdminService;
}

/** The one place where the parts meet. Each constructor's type says which of these it uses. */
export function createServices(resources: Resources): Services {
  const { database, settings, judge, remote } = resources;
  const users = new UserStore(database);
  const uploads = new Uploads(settings.dataDirectory);
  const facts = new Facts(database);
  const base = {
    ...resources,
    facts,
    solutionJudge: remote ? withFallback(remote, judge) : judge,
    uploads,
    jobs: new Jobs({ ...resources, facts, uploads }),
    users,
    problems: new ProblemStore(database),
    testSets: new TestSetStore(database),
    submissions: new SubmissionStore(database),
    attempts: new AttemptStore(database),
    images: new ImageStore(database),
    actions: new ActionLog(database),
    siteOptions: new SiteOptionStore(database),
    markdown: new MarkdownRenderer(),
  };
  const accounts = new AccountService(users);
  const sessions = new SessionService(users, new SessionStore(database), settings);
  const catalog = new CatalogService(base);
  const bundled = new BundledProblems({ ...base, packageSaver: new PackageSaver(base) });
  const queue = new JudgingQueue({ ...base, judge: remote ?? judge });
  remote?.on('workers', () => queue.wake());
  const searchAccess = new SearchAccess(base);
  const reports = new ReportService({ ...base, catalog, queue, searchAccess });
  const contestServices = createContestServices(base);
  const site = {
    ...contestServices,
    ...createAuthoringServices(base),
    ...createCommunityServices(base),
    ...createSolvingServices({
      ...base,
      checkContest: (...named) => contestServices.contests.checkSubmission(...named),
      contestStrip: (context, slug) => contestServices.contestPages.strip(context, slug),
      judge: base.solutionJudge,
      catalog,
      queue,
      reports,
    }),
    assets: new Assets(packagePath('dist/assets')),
    accounts,
    sessions,
    firstAdmin: new FirstAdmin(accounts),
    catalog,
    bundled,
    queue,
    remote,
    monitor: new Monitor({ ...base, queue }),
    reports,
    searchAccess,
    guard: routeGuard(facts),
    siteOptions: base.siteOptions,
    userAdmin: new UserAdmin({
      ...base,
      accounts,
      sessions,
      authorizeAdmin: (actor) => authorize(actor, 'site.manage'),
    }),
    admin: new AdminService({ ...base, bundled, reports }),
  };
  return {
    ...site,
    rejudger: new Rejudger({ ...base, ...site }),
    ...createSearchServices({ ...base, ...site }),
    ...createClassServices({ ...base, ...site }),
    ...createApiServices(site),
  };
}
