import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { FileRef } from '../../../../judge/index.ts';
import { BadFileError } from './errors.ts';

/** Passes the chunks on, and fails if they are not the file. It never passes on more than the file's size. */
async function* verify(file: FileRef, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > file.bytes) break;
    hash.update(chunk);
    yield chunk;
  }
  if (bytes !== file.bytes || hash.digest('hex') !== file.hash)
    throw new BadFileError("the site's copy is damaged");
}

export async function isIntact(file: FileRef, path: string): Promise<boolean> {
  try {
    for await (const _ of verify(file, createReadStream(path)));
    return true;
  } catch {
    return false;
  }
}

/** The file appears at `path` whole and right, or not at all. */
export async function writeVerified(
  file: FileRef,
  path: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<void> {
  const partialPath = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await rm(path, { force: true });
  try {
    await writeFile(partialPath, verify(file, chunks), { mode: 0o600 });
    await rename(partialPath, path);
  } finally {
    await rm(partialPath, { force: true });
  }
}
