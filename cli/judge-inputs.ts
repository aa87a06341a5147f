import { readFileSync, statSync } from 'node:fs';
import { decodeText, languageOfFileName, type Source } from '../judge/index.ts';
import type { Language } from '../server/platform/i18n/locales.ts';
import { complaint } from './complaints.ts';

/** UTF-16 with CRLF takes up to four bytes for one. */
const MAX_BYTES_A_SOURCE_BYTE = 4;

export function readSource(file: string, limitKib: number, userLanguage: Language): Source {
  const language = languageOfFileName(file);
  if (!language) throw complaint(userLanguage, 'unknownLanguage', { file });
  let text: string | undefined;
  try {
    if (statSync(file).size <= limitKib * 1024 * MAX_BYTES_A_SOURCE_BYTE)
      text = decodeText(readFileSync(file));
  } catch (error) {
    throw complaint(userLanguage, 'unreadableSource', {
      file,
      cause: (error as NodeJS.ErrnoException).code ?? '',
    });
  }
  if (text === undefined || Buffer.byteLength(text) > limitKib * 1024) {
    throw complaint(userLanguage, 'sourceTooLarge', { file, limit: String(limitKib) });
  }
  if (text.trim() === '') throw complaint(userLanguage, 'emptySource', { file });
  return { language, text };
}
