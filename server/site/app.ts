import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import type { Logger } from 'pino';
import type { SessionService } from '../accounts/session-service.ts';
import type { SiteOptions } from '../platform/site-options.ts';
import type { User } from '../platform/user.ts';
import type { SiteOptionStore } from '../accounts/admin/site-options.ts';
import type { BundledProblems } from '../problems/catalog/bundled-problems.ts';
import { createTranslator, type Locale, type Translator } from '../platform/i18n/index.ts';
import type { Monitor } from './operations/monitor.ts';
import { Refusal } from '../platform/refusal.ts';
import type { SiteSettings } from '../platform/settings.ts';
import type { Assets } from '../platform/http/assets.ts';
import { chooseLocale } from '../platform/http/choose-locale.ts';
import { readCookie, SESSION_COOKIE } from '../platform/http/cookies.ts';
import { answerError, patternOf } from '../platform/http/error-page.ts';
import { mountRoutes } from '../platform/http/mount-routes.ts';
import { Pages } from '../platform/http/pages.ts';
import type { Route, RouteGuard } from '../platform/http/route.ts';
import { securityHeaders } from '../platform/http/security-headers.ts';
import { serializeWrites } from '../platform/http/serialize-writes.ts';
import { RequestContext } from '../platform/http/request-context.ts';

interface Dependencies {
  settings: SiteSettings;
  sessions: SessionService;
  siteOptions: SiteOptionStore;
  bundled: BundledProblems;
  assets: Assets;
  monitor: Monitor;
  guard: RouteGuard;
  log: Logger;
}

export function createApp(
  routes: Route[],
  { settings, sessions, siteOptions, bundled, assets, monitor, guard, log }: Dependencies,
): Express {
  const pages = new Pages(assets, guard);
  const translators: Partial<Record<Locale, Translator>> = {};

  function contextAs(
    user: User | undefined,
    options: SiteOptions,
    request: Request,
    response: Response,
  ): RequestContext {
    response.locals.userId = user?.id;
    const locale = chooseLocale(request, settings.language);
    const translator = (translators[locale] ??= createTranslator(locale, settings.timeZone));
    return new RequestContext(request, response, { user, translator, siteOptions: options }, pages);
  }

  function contextOf(request: Request, response: Response): RequestContext {
    const token = readCookie(request, SESSION_COOKIE);
    return contextAs(token ? sessions.userOf(token) : undefined, siteOptions.read(), request, response);
  }

  const app = express();
  app.set('trust proxy', settings.trustProxy);
  app.set('etag', false);
  // Otherwise Express's last-resort handler would show a stack trace.
  app.set('env', 'production');
  app.use((request, response, next) => {
    const startedMs = performance.now();
    response.once('finish', () => {
      const answered = { method: request.method, route: patternOf(request), status: response.statusCode };
      monitor.noteRequest(answered, performance.now() - startedMs, response.locals.userId);
    });
    next();
  });
  app.use(serializeWrites());
  app.use(securityHeaders());
  // A problem that is still being built is worth a wait, and no 404.
  app.use(
    ['/problems{/:slug}', '/admin/problems/:slug'],
    async (request: Request<{ slug?: string }>, _response, next) => {
      await bundled.loaded(request.params.slug);
      next();
    },
  );
  mountRoutes(app, routes, contextOf, settings.guestPostsPerMinute, guard);
  app.use(() => {
    throw new Refusal('not-found', ['refusal.no-page']);
  });
  app.use((error: unknown, request: Request, response: Response, _next: NextFunction) => {
    let context: RequestContext;
    try {
      context = contextOf(request, response);
    } catch {
      // When the database is what failed, the error page does without the user.
      context = contextAs(undefined, { isRegistrationOpen: false, isLoginRequired: true }, request, response);
    }
    answerError(error, context, log);
  });
  return app;
}
