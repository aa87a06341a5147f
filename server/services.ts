import type { Logger } from 'pino';
import { type FileStore, type Judge, packagePath } from '../judge/index.ts';
import { AccountService } from './accounts/account-service.ts';
import { FirstAdmin } from './accounts/first-admin.ts';
import { SessionService } from './accounts/session-service.ts';
import { SessionStore } from './accounts/session-store.ts';
import { UserStore } from './accounts/user-store.ts';
import { ActionLog } from './admin/action-log.ts';
import { AdminService } from './admin/admin-service.ts';
import { SiteOptionStore } from './admin/site-options.ts';
import { UserAdmin } from './admin/user-admin.ts';
import { type ApiServices, createApiServices } from './api/index.ts';
import { type AuthoringServices, createAuthoringServices } from './authoring/index.ts';
import { openManaged } from './authoring/workshop.ts';
import { BundledProblems } from './catalog/bundled-problems.ts';
import { CatalogService } from './catalog/catalog-service.ts';
import { ImageStore } from './catalog/image-store.ts';
import { PackageSaver } from './catalog/package-saver.ts';
import { ProblemAccess } from './catalog/problem-access.ts';
import { ProblemStore } from './catalog/problem-store.ts';
import { TestSetStore } from './catalog/test-set-store.ts';
import { ClassAccess } from './classes/class-access.ts';
import { type ClassServices, createClassServices } from './classes/index.ts';
import { type CommunityServices, createCommunityServices } from './community/index.ts';
import { ContestAccess } from './contests/contest-access.ts';
import { type ContestServices, createContestServices } from './contests/index.ts';
import type { Database } from './database/database.ts';
import { Assets } from './http/assets.ts';
import type { OwnerChecks } from './http/mount-routes.ts';
import { MarkdownRenderer } from './markup/markdown.ts';
import { Monitor } from './operations/monitor.ts';
import type { RemoteJudge } from './queue/remote-judge.ts';
import { withFallback } from './queue/solution-judge.ts';
import { createSearchServices, type SearchServices } from './search/index.ts';
import { SearchAccess } from './search/search-access.ts';
import type { SiteSettings } from './settings.ts';
import { AttemptStore } from './submissions/attempt-store.ts';
import { JudgingQueue } from './submissions/judging-queue.ts';
import { ReportService } from './submissions/report-service.ts';
import { SubmissionStore } from './submissions/submission-store.ts';
import { createSolvingServices, type SolvingServices } from './workbench/services.ts';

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
  classAccess: ClassAccess;
  bundled: BundledProblems;
  queue: JudgingQueue;
  remote?: RemoteJudge;
  monitor: Monitor;
  owners: OwnerChecks;
  reports: ReportService;
  siteOptions: SiteOptionStore;
  userAdmin: UserAdmin;
  admin: AdminService;
}

/** The one place where the parts meet. Each constructor's type says which of these it uses. */
export function createServices(resources: Resources): Services {
  const { database, settings, judge, remote } = resources;
  const users = new UserStore(database);
  const access = { contestAccess: new ContestAccess(database), classAccess: new ClassAccess(database) };
  const base = {
    ...resources,
    ...access,
    problemAccess: new ProblemAccess(access),
    solutionJudge: remote ? withFallback(remote, judge) : judge,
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
    ...access,
    ...contestServices,
    ...createAuthoringServices(base),
    ...createCommunityServices(base),
    ...createSolvingServices({
      ...base,
      ...contestServices,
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
    owners: {
      owner: (user, slug) => openManaged(base.problems, user, slug),
      organiser: (user, slug) => contestServices.contests.manage(user, slug),
    } satisfies OwnerChecks,
    siteOptions: base.siteOptions,
    userAdmin: new UserAdmin({ ...base, accounts, sessions }),
    admin: new AdminService({ ...base, bundled, reports }),
  };
  return {
    ...site,
    ...createSearchServices(site),
    ...createClassServices({ ...base, ...site }),
    ...createApiServices(site),
  };
}
