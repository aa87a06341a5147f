import type { RequestListener } from 'node:http';
import type { LevelWithSilent } from 'pino';
import type { Judge, LanguageStatus, SourceLanguage } from '../../../judge/index.ts';
import {
  createLog,
  MainProcessNeeded,
  openDatabaseToRead,
  openFiles,
  type RequestContext,
  type Route,
} from '../../platform/index.ts';
import { createApp } from '../app.ts';
import type { NotedRequest } from '../operations/monitor.ts';
import { createServices, siteRoutes } from '../wiring.ts';
import { forwardingTo } from './forwarding.ts';
import type { ReaderSetup, SharedState } from './protocol.ts';
import { SHARED_PATHS } from './shared-routes.ts';

function requireMainProcess(): never {
  throw new MainProcessNeeded();
}

/** A reader runs no program. It offers the languages of the main process, as a site does those of its workers. */
const NO_JUDGE = new Proxy({} as Judge, {
  get: (_, name: keyof Judge) =>
    name === 'checkLanguage'
      ? async (language: SourceLanguage): Promise<LanguageStatus> => ({ language, obstacle: 'no judge' })
      : requireMainProcess(),
});

/** The site as a reader process serves it. */
export class ReaderSite {
  state: SharedState;
  /** What it has answered by itself, for the log and the metrics of the main process. */
  readonly requests: NotedRequest[] = [];
  readonly handle: RequestListener;

  constructor({ settings, logLevel, main, state }: ReaderSetup) {
    this.state = state;
    const services = createServices({
      settings,
      database: openDatabaseToRead(settings.dataDirectory),
      files: openFiles(settings.dataDirectory),
      judge: NO_JUDGE,
      log: createLog(logLevel as LevelWithSilent),
      workerLanguages: () => this.state.languages ?? [],
      requireMainProcess,
    });
    const toMain = forwardingTo(main);
    const forwarded = new WeakSet<object>();
    const forward: RequestListener = (request, response) => {
      forwarded.add(response);
      toMain(request, response);
    };
    const routes = siteRoutes(services)
      .filter(({ method }) => method === 'get')
      .map((route): Route => ({
        ...route,
        handle: (context) =>
          this.#mayAnswer(route, context)
            ? route.handle(context)
            : forward(context.request, context.response),
      }));
    const app = createApp(routes, services, {
      forward,
      onAnswer: (response, noted) => forwarded.has(response) || this.requests.push(noted),
    });
    this.handle = (request, response) => (request.method === 'GET' ? app : toMain)(request, response);
  }

  #mayAnswer({ path }: Route, context: RequestContext): boolean {
    if (!SHARED_PATHS.has(path)) return false;
    if (!path.includes('/problems/:slug')) return true;
    return this.state.languages !== undefined && !this.state.pendingSlugs.includes(context.param('slug'));
  }
}
