import { createHash, randomUUID } from 'node:crypto';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readPreview } from './preview.ts';
import type { Preview } from './result.ts';

const CACHE_FOLDER = 'built';
const HASH_LENGTH = 64;

export interface FileRef {
  /** SHA-256, in hex. */
  hash: string;
  bytes: number;
}

async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** Test files, named by their content. A file is whole and on disk by the time `put` returns. */
export class FileStore {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  path(file: FileRef): string {
    return join(this.directory, file.hash.slice(0, 2), file.hash);
  }

  async has(file: FileRef): Promise<boolean> {
    const stats = await stat(this.path(file)).catch(() => undefined);
    return stats?.size === file.bytes;
  }

  /** Stores the content as it is: normalise it first. */
  put(content: string | Uint8Array): Promise<FileRef> {
    return this.putChunks(() => [typeof content === 'string' ? Buffer.from(content) : content]);
  }

  /** Reads the chunks twice: to name the file, and to write it if it is new. */
  async putChunks(chunks: () => Iterable<Uint8Array>): Promise<FileRef> {
    const hash = createHash('sha256');
    let bytes = 0;
    for (const chunk of chunks()) {
      hash.update(chunk);
      bytes += chunk.length;
    }
    const file = { hash: hash.digest('hex'), bytes };
    const path = this.path(file);
    // Its age protects it from `sweep` until a row names it.
    const isTouched = await utimes(path, new Date(), new Date()).then(
      () => true,
      () => false,
    );
    if (isTouched && (await this.has(file))) return file;
    const partialPath = `${path}.${randomUUID()}.partial`;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const partial = await open(partialPath, 'wx', 0o600);
    try {
      for (const chunk of chunks()) writeFileSync(partial.fd, chunk);
      await partial.sync();
      await partial.close();
      await rename(partialPath, path);
    } catch (error) {
      await partial.close();
      await rm(partialPath, { force: true });
      throw error;
    }
    await syncFolder(dirname(path));
    return file;
  }

  /** It bounds itself, and is no part of what is stored. */
  get cacheDirectory(): string {
    return join(this.directory, CACHE_FOLDER);
  }

  /** Removes the files that were last stored before `time`, unless their hash is in use. */
  async sweep(isInUse: (hash: string) => boolean, time: number): Promise<void> {
    const isOld = (path: string): Promise<boolean> =>
      stat(path).then(
        ({ mtimeMs }) => mtimeMs < time,
        () => false,
      );
    for (const folder of await readdir(this.directory).catch(() => [])) {
      if (folder === CACHE_FOLDER) continue;
      for (const name of await readdir(join(this.directory, folder))) {
        const path = join(this.directory, folder, name);
        if (isInUse(name.slice(0, HASH_LENGTH)) || !(await isOld(path))) continue;
        // Out of `put`'s reach first: it may have been stored again since that look.
        const aside = `${path}.unused`;
        await rename(path, aside);
        await ((await isOld(aside)) ? rm(aside) : rename(aside, path));
      }
    }
  }

  preview(file: FileRef, maxBytes: number): Preview {
    const fd = openSync(this.path(file), 'r');
    try {
      return readPreview(fd, maxBytes);
    } finally {
      closeSync(fd);
    }
  }
}
