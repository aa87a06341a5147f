import { createReadStream, createWriteStream, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Database, DATABASE_NAME, putInPlace, requireDatabase, StartError } from '../../platform/index.ts';
import {
  type BackupSummary,
  entryNameOf,
  FORMAT,
  inspectCopy,
  type Manifest,
  MANIFEST_NAME,
  measure,
  summaryOf,
  withCause,
} from './archive.ts';
import { lockFiles } from './files-lock.ts';
import { clearLastBackup, noteBackup, openScratch, type Scratch } from './scratch.ts';

export interface BackupOptions {
  /** Whether a file that is already there may be replaced. */
  force?: boolean;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

/** In a folder, the archive is named by the time. */
function chooseTarget(out: string, databasePath: string, createdAt: string, force = false): string {
  const isFolder = out.endsWith('/') || statSync(out, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(out, `hakam-${createdAt.replace(/:|\.\d+/g, '')}.zip`) : out;
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new StartError(`${path} is not an ordinary file.`);
  if (existing && realpathSync(path) === realpathSync(databasePath))
    throw new StartError(`${path} is the site's own database.`);
  if (existing?.size && !force)
    throw new StartError(`${path} exists. Choose another name, or add --force to replace it.`);
  if (!statSync(dirname(path), { throwIfNoEntry: false }))
    throw new StartError(`There is no folder ${dirname(path)}.`);
  return path;
}

/** It does not migrate: a newer program may be backing up the site of an older one that is still running. */
function copyDatabase(from: string, to: string): void {
  const database = new Database(from);
  try {
    database.copyTo(to);
  } finally {
    database.close();
  }
}

async function findWhole(
  dataDirectory: string,
  hashes: string[],
  { signal, onProgress }: BackupOptions,
): Promise<Manifest['files']> {
  const whole: Manifest['files'] = [];
  for (const [index, hash] of hashes.entries()) {
    const path = join(dataDirectory, entryNameOf(hash));
    const file = await measure(createReadStream(path, { signal })).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT' && error.code !== 'EIO') throw error;
    });
    if (file?.hash === hash) whole.push(file);
    onProgress?.(index + 1, hashes.length);
  }
  return whole;
}

async function zipOf(manifest: Manifest, copyPath: string, dataDirectory: string): Promise<Readable> {
  const { ZipFile } = await import('yazl');
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  zip.addBuffer(Buffer.from(JSON.stringify(manifest)), MANIFEST_NAME);
  zip.addFile(copyPath, DATABASE_NAME, { mode: 0o100_600 });
  for (const { hash } of manifest.files)
    zip.addFile(join(dataDirectory, entryNameOf(hash)), entryNameOf(hash));
  zip.end();
  return output;
}

/** Writes the site as of one moment, whether or not it is running. The archive appears whole or not at all. */
export async function backUp(
  dataDirectory: string,
  out: string,
  options: BackupOptions = {},
): Promise<BackupSummary & { path: string; bytes: number }> {
  const { force, signal } = options;
  const databasePath = requireDatabase(dataDirectory);
  let unlock: (() => void) | undefined;
  let scratch: Scratch | undefined;
  try {
    unlock = await lockFiles(dataDirectory, signal);
    const createdAt = new Date().toISOString();
    const path = chooseTarget(out, databasePath, createdAt, force);
    clearLastBackup(dataDirectory);
    noteBackup(dataDirectory, dirname(path));
    // Beside the archive, as the site's own disk may be the one that is full.
    scratch = openScratch(dirname(path), '.hakam-backup-');
    const [copyPath, partialPath] = [join(scratch.path, DATABASE_NAME), join(scratch.path, 'backup.zip')];
    copyDatabase(databasePath, copyPath);
    const { mentioned, needed, counts } = inspectCopy(copyPath);
    const files = await findWhole(dataDirectory, [...mentioned].sort(), options);
    for (const { hash } of files) needed.delete(hash);
    const database = await measure(createReadStream(copyPath));
    const manifest: Manifest = { format: FORMAT, createdAt, database, files, lost: [...needed] };
    const zip = await zipOf(manifest, copyPath, dataDirectory);
    await pipeline(zip, createWriteStream(partialPath, { mode: 0o600 }), { signal });
    putInPlace(partialPath, path);
    return { path, bytes: statSync(path).size, ...summaryOf(manifest, counts) };
  } catch (error) {
    throw withCause(`No backup of ${dataDirectory} was written`, error);
  } finally {
    scratch?.remove();
    if (unlock) clearLastBackup(dataDirectory);
    unlock?.();
  }
}
