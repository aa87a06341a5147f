import type { Program } from '../languages/language.ts';
import { TOOL_LIMITS } from '../problem/model.ts';
import type { Opener } from '../sandbox/run.ts';
import { fileSource } from '../compare/bytes.ts';
import { type StepContext, storedFile, withText } from '../steps/context.ts';
import { executeOnce } from '../steps/execute.ts';
import { TestFile } from '../test-file.ts';
import { writeFileSync } from 'node:fs';
import type { Candidate } from './candidate.ts';

export interface Generators {
  programs: Record<string, Program>;
  timeLimitMs: number;
}

/** A generator's output is normalised as it would be on becoming a test. */
async function withNormal<T>(
  { sandbox }: StepContext,
  fd: number,
  use: (input: Opener) => Promise<T>,
): Promise<T> {
  const normal = sandbox.scratchFile();
  try {
    for (const chunk of new TestFile(fileSource(fd)).chunks()) writeFileSync(normal.fd, chunk);
    return await use(normal.reopen);
  } finally {
    normal.close();
  }
}

/** Gives nothing when the generator fails. */
export function withInput<T>(
  context: StepContext,
  { programs, timeLimitMs }: Generators,
  candidate: Candidate,
  use: (input: Opener) => Promise<T>,
): Promise<T | undefined> {
  if ('text' in candidate) return withText(context, candidate.text, use);
  if ('file' in candidate) return use(storedFile(context, candidate.file));
  const { generator, seed, size, args, draws } = candidate.recipe;
  const execution = {
    program: programs[generator]!,
    draws,
    limits: { ...TOOL_LIMITS, timeLimitMs },
    args: [String(seed), String(size), ...args],
    seed,
  };
  return executeOnce(context, execution, (run, failure) =>
    failure ? undefined : withNormal(context, run.output.fd, use),
  );
}
