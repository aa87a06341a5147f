import type { Request } from 'express';
import { DEFAULT_LANGUAGE, isLanguage, type Language, LANGUAGES } from '../i18n/index.ts';
import { LANGUAGE_COOKIE, readCookie } from './cookies.ts';

export function chooseLanguage(request: Request, siteLanguage: Language | undefined): Language {
  const candidates: unknown[] = [
    request.query.lang,
    readCookie(request, LANGUAGE_COOKIE),
    siteLanguage,
    request.acceptsLanguages(...LANGUAGES),
  ];
  return candidates.find(isLanguage) ?? DEFAULT_LANGUAGE;
}
