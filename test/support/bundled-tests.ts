import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inject } from 'vitest';
import {
  type BuildOptions,
  FileStore,
  fingerprintPackage,
  type Judge,
  listBundledProblems,
  type ProblemPackage,
  type TestSet,
} from '../../judge/index.ts';

/** For a hook that may be the first to need every bundled problem. */
export const BUILD_TIMEOUT_MS = 600_000;

function isBundled({ slug, fingerprint }: ProblemPackage): boolean {
  const bundled = listBundledProblems().find((each) => each.slug === slug);
  return bundled !== undefined && fingerprintPackage(bundled.directory) === fingerprint;
}

/** Another process may be reading it. */
function writeWhole(path: string, content: string | Buffer): void {
  const partial = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, content);
  renameSync(partial, path);
}

/** Of the processes that ask, one gets a yes, until it removes the file. */
function tryToClaim(path: string): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    return false;
  }
}

function copyFiles({ tests }: TestSet, from: FileStore, to: FileStore): void {
  for (const file of tests.flatMap(({ input, answer, dialogue }) => [input, answer, dialogue ?? input]))
    if (!existsSync(to.path(file))) writeWhole(to.path(file), readFileSync(from.path(file)));
}

/** As `judge.buildTestSet`, but a bundled problem is built once in a run, and copied to all who ask later. */
export async function buildOnce(
  judge: Judge,
  files: FileStore,
  problem: ProblemPackage,
  options?: BuildOptions,
): Promise<TestSet> {
  if (options?.onlyExamples || !isBundled(problem)) return judge.buildTestSet(problem, options);
  const kept = new FileStore(join(inject('runFolder'), 'bundled'));
  const listing = join(kept.directory, `${problem.fingerprint}.json`);
  const claim = `${listing}.claim`;
  while (!existsSync(listing)) {
    if (!tryToClaim(claim)) {
      await sleep(100, undefined, { signal: options?.signal });
      continue;
    }
    try {
      const testSet = await judge.buildTestSet(problem, options);
      copyFiles(testSet, files, kept);
      writeWhole(listing, JSON.stringify(testSet));
    } finally {
      rmSync(claim);
    }
  }
  const testSet = JSON.parse(readFileSync(listing, 'utf8'));
  copyFiles(testSet, kept, files);
  return testSet;
}
