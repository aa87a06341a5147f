import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Judge } from './api.ts';
import type { FileStore } from './file-store.ts';
import { packagePath } from './package-path.ts';
import { Languages } from './pool/languages.ts';
import { Pool } from './pool/pool.ts';
import { PooledJudge } from './pooled-judge.ts';

/** Each worker costs the server about 10 MiB, and a few are enough for a school. */
const MAX_DEFAULT_WORKERS = 4;

export interface JudgeSettings {
  files: FileStore;
  /** For compiled programs. The default is inside the file store. */
  cacheDirectory?: string;
  /** The default is one a core, up to four. */
  workers?: number;
  /** Where one limit is expected. The self-test then starts the fork server that the tests will use. */
  memoryLimitMib?: number;
  /** Where the sandbox cannot run, run programs without one. */
  allowUnconfined?: boolean;
}

export class SandboxUnavailableError extends Error {
  override readonly name = 'SandboxUnavailableError';
}

function findObstacle(): string | undefined {
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch)) {
    return `The sandbox needs Linux on x86-64 or arm64, and this is ${process.platform} on ${process.arch}.`;
  }
  if (!existsSync(packagePath('dist/runtime/sandbox.node'))) {
    return 'The sandbox is not built. Install a C compiler (on Debian or Ubuntu: sudo apt install build-essential), then run "npm run build".';
  }
  return undefined;
}

async function selfTest(pool: Pool, memoryLimitMib?: number): Promise<string | undefined> {
  try {
    const breaches = await new Languages(pool).findBreaches('javascript', memoryLimitMib);
    return breaches.length > 0
      ? `The sandbox failed its self-test: a program could ${breaches.join(', ')}.`
      : undefined;
  } catch (error) {
    return `The sandbox could not start: ${(error as Error).message}. It needs Linux 5.3 or later, with seccomp and /proc.`;
  }
}

/** Starts the pool and proves that the sandbox confines. Throws `SandboxUnavailableError` where it does not. */
export async function createJudge({
  files,
  workers,
  memoryLimitMib,
  allowUnconfined,
  cacheDirectory = files.cacheDirectory,
}: JudgeSettings): Promise<Judge> {
  const threads = workers ?? Math.min(availableParallelism(), MAX_DEFAULT_WORKERS);
  const folders = { filesDirectory: files.directory, cacheDirectory };
  let obstacle = findObstacle();
  if (!obstacle) {
    const pool = new Pool(threads, { ...folders, isConfined: true });
    obstacle = await selfTest(pool, memoryLimitMib);
    if (!obstacle) return new PooledJudge(pool);
    await pool.close();
  }
  if (!allowUnconfined) throw new SandboxUnavailableError(obstacle);
  return new PooledJudge(new Pool(threads, { ...folders, isConfined: false }));
}
