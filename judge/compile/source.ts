import { normalizeText } from '../text.ts';

export const SOURCE_LANGUAGES = ['javascript', 'typescript'] as const;
export type SourceLanguage = (typeof SOURCE_LANGUAGES)[number];

export const DEFAULT_SOURCE_LIMIT_BYTES = 256 * 1024;

export interface Source {
  language: SourceLanguage;
  text: string;
  /** Set when its file's name says so. Otherwise its syntax decides. */
  isModule?: true;
}

/** A place in the author's own source. Both numbers start at 1. */
export interface SourceLocation {
  line: number;
  column: number;
}

export function languageOfFileName(fileName: string): SourceLanguage | undefined {
  if (/\.[cm]?js$/i.test(fileName)) return 'javascript';
  if (/\.[cm]?ts$/i.test(fileName)) return 'typescript';
  return undefined;
}

export function sourceOfFile(fileName: string, language: SourceLanguage, text: string): Source {
  return /\.m[jt]s$/i.test(fileName) ? { language, text, isModule: true } : { language, text };
}

/** UTF-8 bytes and Unicode characters after CRLF becomes LF, less one final newline. */
export function sourceSize(text: string): { bytes: number; characters: number } {
  const counted = normalizeText(text).replace(/\n$/, '');
  return { bytes: Buffer.byteLength(counted), characters: Array.from(counted).length };
}
