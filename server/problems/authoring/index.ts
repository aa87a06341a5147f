import type { Logger } from 'pino';
import type { FileStore, Judge } from '../../../judge/index.ts';
import { Facts } from '../../access/index.ts';
import type { ActionLog } from '../../accounts/admin/action-log.ts';
import type { ImageStore } from '../catalog/image-store.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Route } from '../../platform/http/route.ts';
import type { Uploads } from '../../platform/http/uploads.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import type { MarkdownRenderer } from '../../platform/markup/markdown.ts';
import { exportRoutes } from '../packages/export-routes.ts';
import { importRoutes } from '../packages/import-routes.ts';
import { ImportJob } from '../packages/import-job.ts';
import { Importer } from '../packages/importer.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import { Lifecycle } from './lifecycle.ts';
import { problemJobRoutes, ProblemLayout } from './problem-layout.ts';
import { ProgramEditor } from './programs/program-editor.ts';
import { programRoutes } from './programs/routes.ts';
import { settingRoutes } from './settings/routes.ts';
import { SettingsEditor } from './settings/settings-editor.ts';
import { SubtaskEditor } from './settings/subtask-editor.ts';
import { stateRoutes } from './state-routes.ts';
import { bulkRoutes } from './tests/bulk-routes.ts';
import { uploadRoutes } from './tests/upload-routes.ts';
import { TestUpload } from './tests/test-upload.ts';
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
import { ProblemEditor } from './problem-editor.ts';

interface Parts {
  settings: SiteSettings;
  database: Database;
  facts: Facts;
  files: FileStore;
  judge: Judge;
  jobs: Jobs;
  uploads: Uploads;
  log: Logger;
  problems: ProblemStore;
  testSets: TestSetStore;
  images: ImageStore;
  actions: ActionLog;
  markdown: MarkdownRenderer;
}

export interface AuthoringServices extends Parts {
  problemEditor: ProblemEditor;
  problemLayout: ProblemLayout;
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
  testUpload: TestUpload;
  history: History;
  importJob: ImportJob;
}

export function createAuthoringServices(parts: Parts): AuthoringServices {
  const base = { ...parts, problemEditor: new ProblemEditor(parts) };
  const problemLayout = new ProblemLayout(base);
  const testBrowser = new TestBrowser(base);
  const testEditor = new TestEditor({ ...base, testBrowser });
  return {
    ...base,
    problemLayout,
    lifecycle: new Lifecycle(base),
    verifier: new Verifier(base),
    textEditor: new TextEditor(base),
    imageEditor: new ImageEditor(base),
    settingsEditor: new SettingsEditor(base),
    subtaskEditor: new SubtaskEditor(base),
    programEditor: new ProgramEditor(base),
    testBrowser,
    testEditor,
    testPages: new TestPages({ problemLayout, testBrowser }),
    testUpload: new TestUpload({ ...base, testEditor }),
    history: new History(base),
    importJob: new ImportJob({ ...base, importer: new Importer(base) }),
  };
}

export function authoringRoutes(services: AuthoringServices): Route[] {
  return [
    stateRoutes,
    textRoutes,
    settingRoutes,
    programRoutes,
    uploadRoutes,
    testRoutes,
    bulkRoutes,
    versionRoutes,
    problemJobRoutes,
    importRoutes,
    exportRoutes,
  ].flatMap((routesOf) => routesOf(services));
}
