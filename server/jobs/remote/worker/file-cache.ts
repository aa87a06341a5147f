import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { FileRef, FileStore } from '../../../../judge/index.ts';
import { BadFileError, JobRejectedError, WorkerUnavailableError } from './errors.ts';
import { isIntact, writeVerified } from './verified-file.ts';

const PARALLEL_FETCHES = 6;

type Download = (file: FileRef) => AsyncIterable<Uint8Array>;

interface Entry {
  file: FileRef;
  userCount: number;
  /** What an earlier process left is checked before its first use. */
  isVerified: boolean;
  loading?: Promise<void>;
}

/** Only what this cache would have written. */
function listFiles(directory: string): string[] {
  const names = existsSync(directory) ? readdirSync(directory, { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => /^([\da-f]{2})\/\1[\da-f]{62}(\.partial)?$/.test(name))
    .map((name) => join(directory, name));
}

/** A worker's copies of test files. Past the limit the least recently used go, but never one that a job needs. */
export class FileCache {
  /** By hash, the least recently used first. */
  readonly #entries = new Map<string, Entry>();
  #bytes = 0;

  constructor(
    private readonly store: FileStore,
    private readonly limitBytes: number,
    private readonly download: Download,
  ) {
    const left = listFiles(store.directory).map((path) => ({ path, stats: statSync(path) }));
    for (const { path, stats } of left.sort((a, b) => a.stats.atimeMs - b.stats.atimeMs)) {
      if (path.endsWith('.partial')) rmSync(path);
      else this.#touch({ hash: basename(path), bytes: stats.size });
    }
    this.#evict();
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Calls `work` with the files in the store, but for those that the site cannot give: it is told of them. */
  async during<Result>(files: FileRef[], work: (faults: string[]) => Promise<Result>): Promise<Result> {
    const entries = files.map((file) => this.#touch(file));
    for (const entry of entries) entry.userCount++;
    try {
      this.#evict();
      return await work(await this.#loadAll(entries));
    } finally {
      for (const entry of entries) entry.userCount--;
      this.#evict();
    }
  }

  #touch(file: FileRef): Entry {
    const known = this.#entries.get(file.hash);
    // A damaged file that was left here may have had another size.
    this.#bytes += file.bytes - (known?.file.bytes ?? 0);
    const entry = Object.assign(known ?? { userCount: 0, isVerified: false }, { file });
    this.#entries.delete(file.hash);
    this.#entries.set(file.hash, entry);
    return entry;
  }

  /** Synchronous, so that no job can come to want a file while it is being removed. */
  #evict(): void {
    for (const [hash, { file, userCount }] of this.#entries) {
      if (this.#bytes <= this.limitBytes) return;
      if (userCount > 0) continue;
      rmSync(this.store.path(file), { force: true });
      this.#entries.delete(hash);
      this.#bytes -= file.bytes;
    }
  }

  /** Even after a failure it waits for the downloads under way, whose files must not be evicted meanwhile. */
  async #loadAll(entries: Entry[]): Promise<string[]> {
    const faults: string[] = [];
    let failure: Error | undefined;
    await pLimit(PARALLEL_FETCHES).map(entries, async (entry) => {
      if (failure) return;
      entry.loading ??= this.#load(entry).finally(() => (entry.loading = undefined));
      await entry.loading.catch((error: Error) => {
        if (!(error instanceof BadFileError)) failure = error;
        else faults.push(`The file ${entry.file.hash} cannot be fetched: ${error.message}.`);
      });
    });
    if (!failure) return faults;
    if (failure instanceof JobRejectedError) throw failure;
    throw new WorkerUnavailableError('cache', `The cache cannot be written: ${failure.message}`);
  }

  async #load(entry: Entry): Promise<void> {
    const { file } = entry;
    const path = this.store.path(file);
    const isThere = await (entry.isVerified ? this.store.has(file) : isIntact(file, path));
    if (!isThere) await writeVerified(file, path, this.download(file));
    entry.isVerified = true;
  }
}
