import type { Request } from 'express';
import { DEFAULT_LOCALE, isLocale, type Locale, LOCALES } from '../i18n/index.ts';
import { LOCALE_COOKIE, readCookie } from './cookies.ts';

export function chooseLocale(request: Request, siteLanguage: Locale | undefined): Locale {
  const chosen = [request.query.lang, readCookie(request, LOCALE_COOKIE), siteLanguage].find(isLocale);
  return chosen ?? [request.acceptsLanguages(...LOCALES)].find(isLocale) ?? DEFAULT_LOCALE;
}
