import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { StartError } from './start-error.ts';

export type Unlock = () => void;

/**
 * Takes the lock at `path`, or returns nothing when another has it. Node cannot lock a file and SQLite can.
 * The system drops the lock when its holder dies, so none is ever stale, and taking it writes no byte.
 */
export function tryLock(path: string): Unlock | undefined {
  // Without a wait, two that come at the same moment could both be turned away.
  const file = new Sqlite(path, { timeout: 100 });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void file.close();
  } catch (error) {
    file.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/** For whoever needs the data folder to itself. Keep the result: the lock goes when it is collected. */
export function lockDataFolder(dataDirectory: string): Unlock {
  let unlock: Unlock | undefined;
  try {
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    unlock = tryLock(join(dataDirectory, 'site.lock'));
  } catch (error) {
    throw new StartError(`The data folder ${dataDirectory} cannot be used: ${(error as Error).message}`, {
      cause: error,
    });
  }
  if (unlock) return unlock;
  throw new StartError(
    `Hakam is already running on the data folder ${dataDirectory}. Stop it first, or choose another folder with --data.`,
  );
}
