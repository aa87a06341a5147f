import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DATABASE_NAME, FILES_NAME, lockDataFolder, StartError, syncPath } from '../../platform/index.ts';
import { type BackupSummary, withCause } from './archive.ts';
import type { BackupOptions } from './backup.ts';
import { lockFiles } from './files-lock.ts';
import { giveToOwnerOf } from './ownership.ts';
import { openScratch } from './scratch.ts';
import { unpackBackup } from './unpack.ts';

/** A log that stayed behind would be played into the restored database. */
const SITE_NAMES = [...['', '-wal', '-shm', '-journal'].map((end) => DATABASE_NAME + end), FILES_NAME];

const STAGING_NAME = 'restoring';

/** Removes what a restore has unpacked, as one that was killed could not. Hold the data folder's lock. */
export function clearStaging(dataDirectory: string): void {
  rmSync(join(dataDirectory, STAGING_NAME), { recursive: true, force: true });
}

function move(names: string[], from: string, to: string): void {
  for (const name of names) if (existsSync(join(from, name))) renameSync(join(from, name), join(to, name));
  syncPath(to);
}

/** Returns where it went. */
function setSiteAside(dataDirectory: string): string {
  const aside = mkdtempSync(join(dataDirectory, `replaced-${new Date().toISOString().slice(0, 10)}-`));
  giveToOwnerOf(dataDirectory, [aside]);
  move(SITE_NAMES, dataDirectory, aside);
  return aside;
}

/** A failed restore leaves a folder that was empty or absent as it was. */
function leaveNoTrace(dataDirectory: string, namesBefore: string[] | undefined): void {
  const names = readdirSync(dataDirectory);
  if (namesBefore?.length || !names.every((name) => name.endsWith('.lock'))) return;
  for (const name of names) rmSync(join(dataDirectory, name));
  if (!namesBefore) rmdirSync(dataDirectory);
}

/** Nothing moves until the whole archive has passed its checks, and even `force` deletes nothing. */
export async function restore(
  archive: string,
  dataDirectory: string,
  options: BackupOptions = {},
): Promise<BackupSummary & { replaced?: string }> {
  const releases: (() => void)[] = [];
  try {
    accessSync(archive, constants.R_OK);
    const namesBefore = existsSync(dataDirectory) ? readdirSync(dataDirectory) : undefined;
    releases.push(lockDataFolder(dataDirectory));
    releases.push(() => leaveNoTrace(dataDirectory, namesBefore));
    giveToOwnerOf(dataDirectory, [join(dataDirectory, 'site.lock')]);
    const hasSite = SITE_NAMES.some((name) => existsSync(join(dataDirectory, name)));
    if (hasSite && !options.force) {
      throw new StartError(
        `${dataDirectory} holds a site already, so nothing was restored. ` +
          'Choose another folder with --data, or add --force to set that site aside.',
      );
    }
    releases.push(await lockFiles(dataDirectory, options.signal));
    // Inside the data folder, which may be a disk of its own or the only place that this user can write.
    const staging = join(dataDirectory, STAGING_NAME);
    clearStaging(dataDirectory);
    releases.push(() => clearStaging(dataDirectory));
    mkdirSync(staging, { mode: 0o700 });
    const summary = await unpackBackup(archive, staging, options);
    const staged = readdirSync(staging, { recursive: true, encoding: 'utf8' });
    giveToOwnerOf(
      dataDirectory,
      staged.map((name) => join(staging, name)),
    );
    const replaced = hasSite ? setSiteAside(dataDirectory) : undefined;
    move([FILES_NAME, DATABASE_NAME], staging, dataDirectory);
    return { ...summary, replaced };
  } catch (error) {
    throw withCause(`${archive} was not restored`, error);
  } finally {
    for (const release of releases.toReversed()) release();
  }
}

export async function checkBackup(archive: string, options: BackupOptions = {}): Promise<BackupSummary> {
  const scratch = openScratch(tmpdir(), 'hakam-check-');
  try {
    return await unpackBackup(archive, scratch.path, { ...options, isCheckOnly: true });
  } catch (error) {
    throw withCause(`${archive} was not checked`, error);
  } finally {
    scratch.remove();
  }
}
