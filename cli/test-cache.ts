import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Option } from 'commander';
import {
  buildPackage,
  FileStore,
  type ImportReport,
  isTakenOnTrust,
  type Judge,
  type ProblemPackage,
  reportOf,
  type TestSet,
} from '../judge/index.ts';
import { setting, UsageError } from './options.ts';
import type { ProgressLine } from './terminal.ts';

/** Raised whenever the same package would be built differently. */
const FORMAT_VERSION = 4;

export interface BuiltProblem extends Pick<ProblemPackage, 'raisedFromMemoryMib' | 'leftOut'> {
  testSet: TestSet;
  /** What the package left open about its limits. */
  limitNotes: ImportReport['notes'];
  misnamed: ImportReport['notes'];
}

export function cacheOption(): Option {
  return setting('--cache <dir>', 'the folder for built tests (default: ~/.cache/hakam)');
}

function defaultCacheDirectory(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hakam');
}

/** The built tests of packages that were judged from a terminal. It is always safe to delete. */
export class TestCache {
  readonly files: FileStore;
  readonly #directory: string;

  constructor(directory = defaultCacheDirectory()) {
    try {
      mkdirSync(directory, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new UsageError(
        `Cannot use the cache folder (${(error as Error).message}). Choose another with --cache.`,
      );
    }
    this.#directory = directory;
    this.files = new FileStore(join(directory, 'files'));
  }

  read(fingerprint: string): BuiltProblem | undefined {
    try {
      const built = JSON.parse(readFileSync(this.#pathOf(fingerprint), 'utf8')) as BuiltProblem;
      const files = built.testSet.tests.flatMap(({ input, answer, dialogue }) => [
        input,
        answer,
        dialogue ?? input,
      ]);
      return files.every((file) => existsSync(this.files.path(file))) ? built : undefined;
    } catch {
      return undefined;
    }
  }

  async build(judge: Judge, problem: ProblemPackage, progress: ProgressLine): Promise<BuiltProblem> {
    const { fingerprint, raisedFromMemoryMib, leftOut } = problem;
    const onProgress = (done: number, total: number): void => progress.show('Building tests', done, total);
    const { testSet, problem: settled } = await buildPackage(judge, problem, {
      onProgress,
      onlyToJudge: true,
    });
    const notes = reportOf(settled)?.notes ?? [];
    const isOpen = problem.origin?.format !== 'hakam';
    const limitNotes = notes.filter(
      ({ kind }) => isOpen && (kind === 'time-derived' || kind === 'time-defaulted'),
    );
    const misnamed = notes.filter(({ kind }) => kind === 'invalid-name');
    const built = { testSet, raisedFromMemoryMib, leftOut, limitNotes, misnamed };
    // Once a compiler is installed, the limit may be derived after all.
    if (limitNotes.some(({ kind }) => kind === 'time-defaulted')) return built;
    const partialPath = join(this.#directory, `${randomUUID()}.partial`);
    writeFileSync(partialPath, JSON.stringify(built));
    renameSync(partialPath, this.#pathOf(fingerprint));
    return built;
  }

  /** With all that only verifying or exporting needs, such as a reference solver that is known to pass. */
  async buildWhole(
    judge: Judge,
    problem: ProblemPackage,
    progress: ProgressLine,
  ): ReturnType<typeof buildPackage> {
    if (isTakenOnTrust(problem))
      return buildPackage(judge, problem, {
        onProgress: (done, total) => progress.show('Building tests', done, total),
      });
    return {
      problem,
      testSet: (this.read(problem.fingerprint) ?? (await this.build(judge, problem, progress))).testSet,
    };
  }

  #pathOf(fingerprint: string): string {
    return join(this.#directory, `${fingerprint}.v${FORMAT_VERSION}.json`);
  }
}
