// A command that is killed cannot remove its scratch folder, which holds a copy of the database. So the folder has a
// lock, which the system drops with its holder, and whoever comes later removes those whose lock is free.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tryLock } from '../../platform/index.ts';
import { giveToOwnerOf } from './ownership.ts';

const SCRATCH_NAME = /^(\.hakam-backup|hakam-check)-\w{6}$/;
const LOCK_NAME = 'scratch.lock';
/** In the data folder. It names the folder that a backup is writing to. */
const NOTE_NAME = 'backup.pending';

export interface Scratch {
  path: string;
  remove(): void;
}

/** For tidying, which must not stop the work. What it cannot reach may be another user's, or on a disk that is out. */
function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

function removeIfAbandoned(path: string): void {
  // Its maker may be about to take the lock, and until then it holds nothing.
  if (readdirSync(path).every((name) => name === LOCK_NAME)) return;
  const unlock = tryLock(join(path, LOCK_NAME));
  if (!unlock) return;
  unlock();
  rmSync(path, { recursive: true, force: true });
}

/** Throws if it could not remove them all. */
function removeAbandoned(parent: string): void {
  const failed = readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && SCRATCH_NAME.test(entry.name))
    .filter(({ name }) => !succeeds(() => removeIfAbandoned(join(parent, name))));
  if (failed.length > 0) throw new Error(`${failed[0]!.name} could not be removed`);
}

export function openScratch(parent: string, prefix: '.hakam-backup-' | 'hakam-check-'): Scratch {
  succeeds(() => removeAbandoned(parent));
  const path = mkdtempSync(join(parent, prefix));
  let unlock: (() => void) | undefined;
  // On a disk with no locks, nobody can take the folder for abandoned either.
  succeeds(() => (unlock = tryLock(join(path, LOCK_NAME))));
  return {
    path,
    remove() {
      unlock?.();
      rmSync(path, { recursive: true, force: true });
    },
  };
}

/** Removes what the site's last backup left, wherever it wrote. Hold `files.lock`, so that none is running. */
export function clearLastBackup(dataDirectory: string): void {
  const note = join(dataDirectory, NOTE_NAME);
  succeeds(() => {
    removeAbandoned(readFileSync(note, 'utf8'));
    rmSync(note);
  });
}

/** Lets `clearLastBackup` find the folder. A site whose own disk is full must still get its backup. */
export function noteBackup(dataDirectory: string, parent: string): void {
  const note = join(dataDirectory, NOTE_NAME);
  succeeds(() => {
    rmSync(note, { force: true });
    writeFileSync(note, resolve(parent), { flag: 'wx' });
    giveToOwnerOf(dataDirectory, [note]);
  });
}
