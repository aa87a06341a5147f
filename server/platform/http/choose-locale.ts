import type { Request } from 'express';
import { DEFAULT_LOCALE, isLocale, type Locale, LOCALES } from '../i18n/index.ts';
import { LOCALE_COOKIE, readCookie } from './cookies.ts';

export function chooseLocale(request: Request, siteLanguage: Locale | undefined): Locale {
  const candidates: unknown[] = [
    request.query.lang,
    readCookie(request, LOCALE_COOKIE),
    siteLanguage,
    request.acceptsLanguages(...LOCALES),
  ];
  return candidates.find(isLocale) ?? DEFAULT_LOCALE;
}
