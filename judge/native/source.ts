import type { Source } from '../compile/source.ts';
import type { FileRef } from '../file-store.ts';
import type { Arguments } from '../problem/arguments.ts';

export const NATIVE_LANGUAGES = ['cpp', 'c', 'python'] as const;
export type NativeLanguage = (typeof NATIVE_LANGUAGES)[number];

/** A testlib checker's points are the test's own, hundredths of them, or a part of what it gives the jury's answer. */
export const CONVENTIONS = ['testlib', 'testlib-percent', 'testlib-relative'] as const;

/** How a problem's program is called, where that is not as the ICPC format says, with no arguments. */
export interface Calling extends Arguments {
  convention?: (typeof CONVENTIONS)[number];
}

/** A program from a package. It is compiled and run inside bubblewrap, or not at all. */
export interface NativeSource extends Calling {
  language: NativeLanguage;
  /** The main file. */
  text: string;
  fileName: string;
  /** Its other files by path, such as `testlib.h`. A stored problem keeps them in the file store. */
  files?: Record<string, string | FileRef>;
}

/** A validator, checker, interactor or known solution. */
export type ToolSource = (Source & Calling) | NativeSource;

export function isNative(source: ToolSource): source is NativeSource {
  return NATIVE_LANGUAGES.some((language) => language === source.language);
}

export function nativeLanguageOf(fileName: string): NativeLanguage | undefined {
  if (/\.(cc|cpp|cxx|c\+\+|C)$/.test(fileName)) return 'cpp';
  if (fileName.endsWith('.c')) return 'c';
  return /\.py3?$/.test(fileName) ? 'python' : undefined;
}
