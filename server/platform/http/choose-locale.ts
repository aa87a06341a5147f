import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { DEFAULT_LOCALE, isLocale, type Locale, LOCALES } from '../i18n/index.ts';
import { LOCALE_COOKIE, readCookie } from './cookies.ts';

/** By the `Accept-Language` header, of which browsers send only a few. */
const preferred = new LRUCache<string, Locale, Request>({
  maxSize: 64 * 1024,
  sizeCalculation: (_, header) => header.length + 64,
  memoMethod: (_header, _stale, { context }) =>
    [context.acceptsLanguages(...LOCALES)].find(isLocale) ?? DEFAULT_LOCALE,
});

export function chooseLocale(request: Request, siteLanguage: Locale | undefined): Locale {
  const chosen = [request.query.lang, readCookie(request, LOCALE_COOKIE), siteLanguage].find(isLocale);
  return chosen ?? preferred.memo(request.get('Accept-Language') ?? '', { context: request });
}
