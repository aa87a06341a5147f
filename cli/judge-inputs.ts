import { readFileSync, statSync } from 'node:fs';
import { decodeText, languageOfFileName, type Source } from '../judge/index.ts';
import type { Locale } from '../server/platform/i18n/locales.ts';
import { complaint } from './complaints.ts';

/** UTF-16 with CRLF takes up to four bytes for one. */
const MAX_BYTES_A_SOURCE_BYTE = 4;

export function readSource(file: string, limitKib: number, userLocale: Locale): Source {
  const language = languageOfFileName(file);
  if (!language) throw complaint(userLocale, 'unknownLanguage', { file });
  let text: string | undefined;
  try {
    if (statSync(file).size <= limitKib * 1024 * MAX_BYTES_A_SOURCE_BYTE)
      text = decodeText(readFileSync(file));
  } catch (error) {
    throw complaint(userLocale, 'unreadableSource', {
      file,
      cause: (error as NodeJS.ErrnoException).code ?? '',
    });
  }
  if (text === undefined || Buffer.byteLength(text) > limitKib * 1024) {
    throw complaint(userLocale, 'sourceTooLarge', { file, limit: String(limitKib) });
  }
  if (text.trim() === '') throw complaint(userLocale, 'emptySource', { file });
  return { language, text };
}
