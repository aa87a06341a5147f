import { readFileSync, statSync } from 'node:fs';
import {
  decodeText,
  type Judge,
  type LanguageRules,
  languageOfFileName,
  LANGUAGES,
  type Source,
  SOURCE_LANGUAGES,
  sourceOfFile,
} from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { usageError } from './locale.ts';

/** UTF-16 with CRLF takes up to four bytes for one. */
const MAX_BYTES_A_SOURCE_BYTE = 4;

export async function readSource(file: string, limitKib: number, userLocale: Locale): Promise<Source> {
  const language = languageOfFileName(file);
  if (!language)
    throw await usageError(userLocale, 'cli.unknown-language', {
      file,
      list: SOURCE_LANGUAGES.map((each) => LANGUAGES[each].extensions[0]).join(' '),
    });
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= limitKib * 1024 * MAX_BYTES_A_SOURCE_BYTE) bytes = readFileSync(file);
  } catch (error) {
    throw await usageError(userLocale, 'cli.unreadable-source', {
      file,
      cause: (error as NodeJS.ErrnoException).code ?? '',
    });
  }
  const text = bytes && decodeText(bytes);
  if (bytes && text === undefined) throw await usageError(userLocale, 'cli.not-text', { file });
  if (text === undefined || Buffer.byteLength(text) > limitKib * 1024) {
    throw await usageError(userLocale, 'cli.source-too-large', { file, limit: String(limitKib) });
  }
  if (text.trim() === '') throw await usageError(userLocale, 'cli.empty-source', { file });
  return sourceOfFile(file, language, text);
}

/** A language that cannot be used is unusable input, and no verdict on the solution. */
export async function requireLanguage(
  judge: Judge,
  { language }: Source,
  { languages }: LanguageRules,
  userLocale: Locale,
): Promise<void> {
  const { name } = LANGUAGES[language];
  if (languages && !languages.includes(language)) {
    const list = languages.map((each) => LANGUAGES[each].name).join(', ');
    throw await usageError(userLocale, 'submit.language-not-offered', { name, list });
  }
  const { obstacle } = await judge.checkLanguage(language);
  if (obstacle) throw await usageError(userLocale, 'cli.language-not-installed', { name, obstacle });
}
