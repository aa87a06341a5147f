import { mkdir, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Entry, ZipFile } from 'yauzl';
import type { FileRef } from '../../../judge/index.ts';
import { DATABASE_NAME, StartError, syncPath } from '../../platform/index.ts';
import {
  type BackupSummary,
  entryNameOf,
  FORMAT,
  inspectCopy,
  type Manifest,
  MANIFEST_NAME,
  manifestShape,
  measure,
  summaryOf,
} from './archive.ts';
import type { BackupOptions } from './backup.ts';

const MAX_MANIFEST_BYTES = 256 * 1024 ** 2;

/** Takes from a zip only what its manifest lists, under names that are made here. */
class Reader {
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly zip: ZipFile) {}

  async readManifest(): Promise<Manifest> {
    for await (const entry of this.zip.eachEntry()) this.#entries.set(entry.fileName, entry);
    const entry = this.#entries.get(MANIFEST_NAME);
    if (!entry || entry.uncompressedSize > MAX_MANIFEST_BYTES) throw new Error(`it has no ${MANIFEST_NAME}`);
    const written = (await json(await this.zip.openReadStreamPromise(entry))) as Partial<Manifest> | null;
    if (Number(written?.format) > FORMAT)
      throw new StartError('The backup was made by a newer Hakam. Upgrade Hakam to restore it.');
    const { data } = manifestShape.safeParse(written);
    if (!data) throw new Error(`${MANIFEST_NAME} is damaged`);
    return data;
  }

  /** With no folder, it only checks. */
  async extract(name: string, expected: FileRef, directory: string | undefined): Promise<void> {
    const entry = this.#entries.get(name);
    if (!entry) throw new Error(`${name} is missing`);
    if (entry.uncompressedSize !== expected.bytes) throw new Error(`${name} is damaged`);
    const path = directory && join(directory, name);
    if (path) await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const target = path ? await open(path, 'w', 0o600) : undefined;
    try {
      const { hash } = await measure(await this.zip.openReadStreamPromise(entry), (chunk) =>
        target?.writeFile(chunk),
      );
      if (hash !== expected.hash) throw new Error(`${name} is damaged`);
      await target?.sync();
    } finally {
      await target?.close();
    }
  }
}

/** Checks every byte of a backup as it lays it out in an empty folder. With `isCheckOnly`, only the database is written. */
export async function unpackBackup(
  archive: string,
  directory: string,
  { signal, onProgress, isCheckOnly }: BackupOptions & { isCheckOnly?: boolean },
): Promise<BackupSummary> {
  const { openPromise } = await import('yauzl');
  let zip: ZipFile | undefined;
  try {
    const reader = new Reader((zip = await openPromise(archive, { autoClose: false })));
    const manifest = await reader.readManifest();
    await reader.extract(DATABASE_NAME, manifest.database, directory);
    const { needed, counts } = inspectCopy(join(directory, DATABASE_NAME));
    for (const hash of [...manifest.lost, ...manifest.files.map((file) => file.hash)]) needed.delete(hash);
    for (const hash of needed) throw new Error(`${entryNameOf(hash)} is missing`);
    for (const [index, file] of manifest.files.entries()) {
      signal?.throwIfAborted();
      await reader.extract(entryNameOf(file.hash), file, isCheckOnly ? undefined : directory);
      onProgress?.(index + 1, manifest.files.length);
    }
    const folders = manifest.files.map(({ hash }) => dirname(join(directory, entryNameOf(hash))));
    if (!isCheckOnly) for (const folder of new Set([...folders, ...folders.map(dirname)])) syncPath(folder);
    return summaryOf(manifest, counts);
  } catch (error) {
    // A file that cannot be read or written is not the fault of what the archive holds.
    if (error instanceof StartError || signal?.aborted || (error as NodeJS.ErrnoException).syscall)
      throw error;
    throw new StartError(`${archive} is not a whole Hakam backup: ${(error as Error).message}`, {
      cause: error,
    });
  } finally {
    zip?.close();
  }
}
