import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { RandomAccessReader } from 'yauzl';

const BLOCK_BYTES = 64 * 1024;

/** yauzl reads a table of contents in two small pieces for each entry, which is slow unless they come from memory. */
export class BufferedZipReader extends RandomAccessReader {
  readonly #path: string;
  #block = { start: 0, bytes: Buffer.alloc(0) };

  constructor(path: string) {
    super();
    this.#path = path;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.#path, { start, end: end - 1 });
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytesRead?: number) => void,
  ): void {
    this.#bytesAt(position, length).then(
      (bytes) => process.nextTick(callback, null, bytes.copy(buffer, offset)),
      (error: Error) => process.nextTick(callback, error),
    );
  }

  async #bytesAt(position: number, length: number): Promise<Buffer> {
    let { start, bytes } = this.#block;
    if (position < start || position + length > start + bytes.length) {
      const file = await open(this.#path);
      const size = Math.max(length, BLOCK_BYTES);
      const { buffer, bytesRead } = await file
        .read(Buffer.alloc(size), 0, size, position)
        .finally(() => file.close());
      ({ start, bytes } = this.#block = { start: position, bytes: buffer.subarray(0, bytesRead) });
    }
    return bytes.subarray(position - start, position - start + length);
  }
}
