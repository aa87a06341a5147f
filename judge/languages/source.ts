import type { FileRef } from '../file-store.ts';
import type { Arguments } from '../problem/arguments.ts';
import { normalizeText } from '../text.ts';
import type { SourceLanguage } from './index.ts';

export const DEFAULT_SOURCE_LIMIT_BYTES = 256 * 1024;

export interface Source {
  language: SourceLanguage;
  /** Of the main file. */
  text: string;
  /** Set when its file's name says so. Otherwise its syntax decides. */
  isModule?: true;
  /** Only a program from a package has one, in a language with `features.severalFiles`. */
  fileName?: string;
  /** Its other files by path, such as `testlib.h`. A stored problem keeps them in the file store. */
  files?: Record<string, string | FileRef>;
}

/** A testlib checker's points are the test's own, hundredths of them, or a part of what it gives the jury's answer. */
export const CONVENTIONS = ['testlib', 'testlib-percent', 'testlib-relative'] as const;

/** How a problem's program is called, where that is not as the ICPC format says, with no arguments. */
export interface Calling extends Arguments {
  convention?: (typeof CONVENTIONS)[number];
}

/** A validator, checker, interactor or known solution. */
export type ToolSource = Source & Calling;

/** A place in the author's own source. Both numbers start at 1. */
export interface SourceLocation {
  line: number;
  column?: number;
}

export function sourceOfFile(fileName: string, language: SourceLanguage, text: string): Source {
  return /\.m[jt]s$/i.test(fileName) ? { language, text, isModule: true } : { language, text };
}

/** UTF-8 bytes and Unicode characters after CRLF becomes LF, less one final newline. */
export function sourceSize(text: string): { bytes: number; characters: number } {
  const counted = normalizeText(text).replace(/\n$/, '');
  return { bytes: Buffer.byteLength(counted), characters: Array.from(counted).length };
}
