import { hash, randomUUID } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import type { ScratchFile } from '../../sandbox/sandbox.ts';
import { withOpen } from '../../steps/context.ts';

/** A precompiled header takes about 130 MiB of this, and a program 1 to 3. */
const MAX_CACHE_BYTES = 512 * 2 ** 20;
/** Longer than anything takes to compile, so an older claim is that of a process that died. */
const CLAIM_LIFETIME_MS = 10 * 60_000;

/** What compilers have made, on disk. What was used longest ago goes first, and it is always safe to delete. */
export class CompilerCache {
  constructor(
    private readonly directory: string,
    private readonly maxBytes = MAX_CACHE_BYTES,
  ) {}

  /** The caller closes the descriptor, which stays good even if the file is evicted meanwhile. */
  open(key: string): number | undefined {
    try {
      utimesSync(this.#pathOf(key), new Date(), new Date());
      return openSync(this.#pathOf(key), 'r');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** A full disk only makes the next compile slower. */
  keep(key: string, file: ScratchFile): void {
    const partialPath = `${this.#pathOf(key)}.${randomUUID()}`;
    try {
      mkdirSync(this.directory, { recursive: true, mode: 0o700 });
      copyFileSync(`/proc/self/fd/${file.fd}`, partialPath);
      chmodSync(partialPath, 0o600);
      // After a power cut, half a program would pass for a solution's crash.
      withOpen(() => openSync(partialPath, 'r'), fsyncSync);
      renameSync(partialPath, this.#pathOf(key));
      this.#evict();
    } catch {
      rmSync(partialPath, { force: true });
    }
  }

  /** Runs `make` unless another thread or process is making the same thing, or has lately failed to. */
  async ifUnclaimed(key: string, make: () => Promise<unknown>): Promise<void> {
    const path = `${this.#pathOf(key)}.claim`;
    try {
      mkdirSync(this.directory, { recursive: true, mode: 0o700 });
      if (existsSync(path) && statSync(path).mtimeMs < Date.now() - CLAIM_LIFETIME_MS) rmSync(path);
      closeSync(openSync(path, 'wx'));
    } catch {
      return;
    }
    let isInVain = false;
    try {
      await make();
      isInVain = !existsSync(this.#pathOf(key));
    } finally {
      if (!isInVain) rmSync(path, { force: true });
    }
  }

  #pathOf(key: string): string {
    return join(this.directory, hash('sha256', key));
  }

  #evict(): void {
    const files = readdirSync(this.directory).flatMap((name) => {
      const path = join(this.directory, name);
      const status = statSync(path, { throwIfNoEntry: false });
      return status ? { path, bytes: status.size, usedMs: status.mtimeMs } : [];
    });
    let keptBytes = 0;
    for (const { path, bytes } of files.sort((a, b) => b.usedMs - a.usedMs))
      if ((keptBytes += bytes) > this.maxBytes) rmSync(path, { force: true });
  }
}
