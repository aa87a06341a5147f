import type { Logger } from 'pino';
import type { FileStore, Judge } from '../../judge/index.ts';
import type { ActionLog } from '../admin/action-log.ts';
import type { ImageStore } from '../catalog/image-store.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import type { Database } from '../database/database.ts';
import type { Route } from '../http/route.ts';
import { Uploads } from '../http/uploads.ts';
import { Jobs } from '../jobs/jobs.ts';
import { jobRoutes } from '../jobs/routes.ts';
import type { MarkdownRenderer } from '../markup/markdown.ts';
import { exportRoutes } from '../packages/export-routes.ts';
import { importRoutes } from '../packages/import-routes.ts';
import { Importer } from '../packages/importer.ts';
import type { SolutionJudge } from '../queue/solution-judge.ts';
import { Rejudger } from '../rejudging/rejudger.ts';
import type { SiteSettings } from '../settings.ts';
import type { AttemptStore } from '../submissions/attempt-store.ts';
import type { SubmissionStore } from '../submissions/submission-store.ts';
import { Lifecycle } from './lifecycle.ts';
import { ProblemDesk } from './problem-desk.ts';
import { ProgramEditor } from './programs/program-editor.ts';
import { programRoutes } from './programs/routes.ts';
import { settingRoutes } from './settings/routes.ts';
import { SettingsEditor } from './settings/settings-editor.ts';
import { SubtaskEditor } from './settings/subtask-editor.ts';
import { stateRoutes } from './state-routes.ts';
import { bulkRoutes } from './tests/bulk-routes.ts';
import { intakeRoutes } from './tests/intake-routes.ts';
import { Intake } from './tests/intake.ts';
import { TestBrowser } from './tests/test-browser.ts';
import { TestEditor } from './tests/test-editor.ts';
import { TestPages } from './tests/test-pages.ts';
import { testRoutes } from './tests/test-routes.ts';
import { ImageEditor } from './texts/image-editor.ts';
import { textRoutes } from './texts/routes.ts';
import { TextEditor } from './texts/text-editor.ts';
import { Verifier } from './verifier.ts';
import { History } from './versions/history.ts';
import { versionRoutes } from './versions/routes.ts';
import { Workshop } from './workshop.ts';

interface Parts {
  settings: SiteSettings;
  database: Database;
  files: FileStore;
  judge: Judge;
  solutionJudge: SolutionJudge;
  log: Logger;
  problems: ProblemStore;
  testSets: TestSetStore;
  images: ImageStore;
  submissions: SubmissionStore;
  attempts: AttemptStore;
  actions: ActionLog;
  markdown: MarkdownRenderer;
}

export interface AuthoringServices extends Parts {
  jobs: Jobs;
  uploads: Uploads;
  desk: ProblemDesk;
  lifecycle: Lifecycle;
  verifier: Verifier;
  textEditor: TextEditor;
  imageEditor: ImageEditor;
  settingsEditor: SettingsEditor;
  subtaskEditor: SubtaskEditor;
  programEditor: ProgramEditor;
  testBrowser: TestBrowser;
  testEditor: TestEditor;
  testPages: TestPages;
  intake: Intake;
  history: History;
  importer: Importer;
  rejudger: Rejudger;
}

export function createAuthoringServices(parts: Parts): AuthoringServices {
  const base = { ...parts, workshop: new Workshop(parts), jobs: new Jobs(parts.log) };
  const desk = new ProblemDesk(base);
  const testBrowser = new TestBrowser(base);
  const testEditor = new TestEditor({ ...base, testBrowser });
  return {
    ...base,
    uploads: new Uploads(parts.settings.dataDirectory),
    desk,
    lifecycle: new Lifecycle(base),
    verifier: new Verifier(base),
    textEditor: new TextEditor(base),
    imageEditor: new ImageEditor(base),
    settingsEditor: new SettingsEditor(base),
    subtaskEditor: new SubtaskEditor(base),
    programEditor: new ProgramEditor(base),
    testBrowser,
    testEditor,
    testPages: new TestPages({ desk, testBrowser }),
    intake: new Intake({ ...base, testEditor }),
    history: new History(base),
    importer: new Importer(base),
    rejudger: new Rejudger(base),
  };
}

export function authoringRoutes(services: AuthoringServices): Route[] {
  return [
    stateRoutes,
    textRoutes,
    settingRoutes,
    programRoutes,
    intakeRoutes,
    testRoutes,
    bulkRoutes,
    versionRoutes,
    jobRoutes,
    importRoutes,
    exportRoutes,
  ].flatMap((routesOf) => routesOf(services));
}
