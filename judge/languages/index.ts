import { c } from './c.ts';
import { cpp } from './cpp.ts';
import { javascript, typescript } from './javascript.ts';
import type { Language } from './language.ts';
import { python } from './python.ts';

/** In the order in which they are offered. */
export const SOURCE_LANGUAGES = ['javascript', 'typescript', 'python', 'cpp', 'c'] as const;
export type SourceLanguage = (typeof SOURCE_LANGUAGES)[number];

export const LANGUAGES: Record<SourceLanguage, Language> = { javascript, typescript, python, cpp, c };

export function featuresOf({ language }: { language: SourceLanguage }): Language['features'] {
  return LANGUAGES[language].features;
}

/** Letter case counts only where it tells two languages apart, as `.c` from `.C`. */
export function languageOfFileName(fileName: string): SourceLanguage | undefined {
  const find = (name: string): SourceLanguage | undefined =>
    SOURCE_LANGUAGES.find((id) => LANGUAGES[id].extensions.some((extension) => name.endsWith(extension)));
  return find(fileName) ?? find(fileName.toLowerCase());
}
