import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock, type Unlock } from '../../platform/index.ts';
import { giveToOwnerOf } from './ownership.ts';

const RETRY_MS = 200;

/** A backup needs the files that were in use when it began, so it and whatever removes files take turns. */
export function tryLockFiles(dataDirectory: string): Unlock | undefined {
  const path = join(dataDirectory, 'files.lock');
  const unlock = tryLock(path);
  giveToOwnerOf(dataDirectory, [path]);
  return unlock;
}

export async function lockFiles(dataDirectory: string, signal?: AbortSignal): Promise<Unlock> {
  for (;;) {
    const unlock = tryLockFiles(dataDirectory);
    if (unlock) return unlock;
    await sleep(RETRY_MS, undefined, { signal });
  }
}
