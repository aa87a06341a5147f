import type { Translations } from '../../../judge/index.ts';

export const LANGUAGES = ['uz', 'en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'uz';

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** The text in the wanted language, or else in the first one that has it. */
export function chooseTranslation(
  translations: Translations,
  wanted: Language,
): { language: string; text: string } | undefined {
  for (const language of [wanted, ...LANGUAGES, ...Object.keys(translations)]) {
    const text = translations[language];
    if (text?.trim()) return { language, text };
  }
  return undefined;
}
