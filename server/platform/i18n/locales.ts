import type { Translations } from '../../../judge/index.ts';

export const LOCALES = ['uz', 'en', 'ru'] as const;
export type Locale = (typeof LOCALES)[number];

export const DEFAULT_LOCALE: Locale = 'uz';

export function isLocale(value: unknown): value is Locale {
  return LOCALES.some((locale) => locale === value);
}

/** The text in the wanted language, or else in the first one that has it. */
export function chooseTranslation(
  translations: Translations,
  wanted: Locale,
): { language: string; text: string } | undefined {
  for (const language of [wanted, ...LOCALES, ...Object.keys(translations)]) {
    const text = translations[language];
    if (text?.trim()) return { language, text };
  }
  return undefined;
}
