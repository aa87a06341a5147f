import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { StoredFile } from '../api.ts';
import { fileSource } from '../compare/bytes.ts';
import type { Program } from '../languages/language.ts';
import type { FileRef, FileStore } from '../file-store.ts';
import type { Comparison, JudgingRules, Limits, Notation } from '../problem/model.ts';
import type { Opener, RunContext } from '../sandbox/run.ts';
import { TestFile } from '../test-file.ts';

/** What a step has at hand in its pool thread. */
export interface StepContext extends RunContext {
  files: FileStore;
  /** Where compilers' work is kept. */
  cacheDirectory: string;
}

/** `JudgingRules`, with its programs compiled. */
export interface ReadyRules {
  limits: Limits;
  timeFactors?: JudgingRules['timeFactors'];
  comparison: Comparison<Program>;
  outputOnException?: string;
  /** The code of a module. */
  adapter?: string;
  notation?: Notation;
  /** Under a `Grading`, a checker's score has no bounds, and never takes away from its verdict. */
  isGraded?: boolean;
  hasSubtasks?: boolean;
  grader?: Program;
}

export function storedFile({ files }: StepContext, file: FileRef): Opener {
  return () => openSync(files.path(file), 'r');
}

export function withOpen<T>(opener: Opener, use: (fd: number) => T): T {
  const fd = opener();
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

export async function withText<T>(
  { sandbox }: StepContext,
  text: string | Uint8Array,
  use: (opener: Opener) => Promise<T>,
): Promise<T> {
  const file = sandbox.scratchFile();
  try {
    writeFileSync(file.fd, text);
    return await use(file.reopen);
  } finally {
    file.close();
  }
}

export async function storeTestFile({ files }: StepContext, opener: Opener): Promise<StoredFile> {
  const fd = opener();
  try {
    const content = new TestFile(fileSource(fd));
    const file = await files.putChunks(() => content.chunks());
    return { file, conversions: [...content.conversions], isText: content.isText };
  } finally {
    closeSync(fd);
  }
}
