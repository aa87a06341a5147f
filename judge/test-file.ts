import { isAscii, isUtf8 } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { type ByteSource, CHUNK_BYTES, chunksOf, NEWLINE } from './compare/bytes.ts';
import { detectEncoding, type Encoding, openDecoder } from './encoding.ts';
import { characterStart, normalizeLineEnds } from './text.ts';

const CARRIAGE_RETURN = 0x0d;
const BOM = /^\uFEFF+/;

/** A way in which a file differed from what is stored of it. */
export type Conversion = Exclude<Encoding, 'utf-8'> | 'bom' | 'line-ends' | 'final-newline';

function isUtf8Throughout(source: ByteSource): boolean {
  for (let offset = 0; offset < source.size;) {
    const chunk = source.read(offset, CHUNK_BYTES + 1);
    const length = chunk.length > CHUNK_BYTES ? characterStart(chunk, CHUNK_BYTES) : chunk.length;
    if (length === 0 || !isUtf8(chunk.subarray(0, length))) return false;
    offset += length;
  }
  return true;
}

/** The first piece that tells encodings apart. A long test may have none, or have it far from its start. */
function findSample(source: ByteSource): Buffer | undefined {
  for (const chunk of chunksOf(source)) if (!isAscii(chunk) || chunk.includes(0)) return chunk;
  return undefined;
}

/** A file as editors save it, read in pieces. It gives what `decodeText` and `normalizeTestText` would. */
export class TestFile {
  /** Complete once `chunks` has been read to its end. */
  readonly conversions = new Set<Conversion>();
  /** The bytes of a file that is not are left as they are, but for its line ends. */
  readonly isText: boolean;
  readonly #source: ByteSource;
  readonly #encoding: Encoding;
  readonly #needsDecoding: boolean;

  constructor(source: ByteSource) {
    const sample = findSample(source);
    const encoding = sample ? detectEncoding(sample, 'windows-1251', isUtf8Throughout(source)) : 'utf-8';
    this.isText = encoding !== undefined;
    this.#source = source;
    this.#encoding = encoding ?? 'utf-8';
    if (this.#encoding !== 'utf-8') this.conversions.add(this.#encoding);
    this.#needsDecoding = this.#encoding !== 'utf-8' || BOM.test(source.read(0, 3).toString());
  }

  *chunks(): Generator<Buffer> {
    let last = NEWLINE;
    for (const chunk of this.#withPlainLineEnds()) {
      last = chunk.at(-1) ?? last;
      yield chunk;
    }
    if (last === NEWLINE) return;
    this.conversions.add('final-newline');
    yield Buffer.of(NEWLINE);
  }

  *#withPlainLineEnds(): Generator<Buffer> {
    // What a line end means depends on up to two returns before it, which may be in the previous chunk.
    let held = '';
    for (const chunk of this.#needsDecoding ? this.#withoutBom() : chunksOf(this.#source)) {
      if (held === '' && !chunk.includes(CARRIAGE_RETURN)) {
        yield chunk;
        continue;
      }
      this.conversions.add('line-ends');
      const text = held + chunk.toString('latin1');
      held = /\r{0,2}$/.exec(text.slice(-2))![0];
      yield Buffer.from(normalizeLineEnds(text.slice(0, text.length - held.length)), 'latin1');
    }
    yield Buffer.from(normalizeLineEnds(held));
  }

  *#withoutBom(): Generator<Buffer> {
    let isAtStart = true;
    for (let text of this.#decoded()) {
      if (isAtStart && BOM.test(text)) {
        this.conversions.add('bom');
        text = text.replace(BOM, '');
      }
      isAtStart &&= text === '';
      yield Buffer.from(text);
    }
  }

  *#decoded(): Generator<string> {
    const decoder = openDecoder(this.#encoding);
    // The decoder of big-endian UTF-16 may end a piece in the middle of a surrogate pair.
    const whole = new StringDecoder('utf16le');
    for (const chunk of chunksOf(this.#source))
      yield whole.write(Buffer.from(decoder.write(chunk), 'utf16le'));
    yield whole.end(Buffer.from(decoder.end() ?? '', 'utf16le'));
  }
}
