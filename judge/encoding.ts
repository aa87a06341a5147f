import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { StringDecoder } from 'node:string_decoder';
import type Iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';

// The libraries are loaded on first use: they take a tenth of a second, and plain UTF-8 needs neither.
const require = createRequire(import.meta.url);

/** The detector does not look for UTF-16 in fewer bytes, so a shorter sample is repeated. */
const MIN_SAMPLE_BYTES = 10;
const PLAIN_TEXT = /^[\s!-~\p{Script=Cyrillic}]+$/u;

export type CodePage = 'windows-1251' | 'cp866';
export type Encoding<Page extends CodePage = 'windows-1251'> = 'utf-8' | 'utf-16' | Page;

export interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

/**
 * Nothing for bytes that fit no candidate, which a caller must refuse. One code page is a candidate at a time,
 * as a word or two cannot tell them apart.
 * `isValidUtf8` is about the whole file, where `sample` is only a part of it.
 */
export function detectEncoding<Page extends CodePage>(
  sample: Buffer,
  codePage: Page,
  isValidUtf8 = isUtf8(sample),
): Encoding<Page> | undefined {
  if (isValidUtf8 && !sample.includes(0)) return 'utf-8';
  const { chardet }: typeof Jschardet = require('jschardet');
  const evidence = Buffer.concat(Array(Math.ceil(MIN_SAMPLE_BYTES / sample.length)).fill(sample));
  const { encoding } = chardet.detect(evidence, {
    includeEncodings: ['utf-16', 'utf-16-le', 'utf-16-be', 'ascii', isValidUtf8 ? 'utf-8' : codePage],
    noMatchEncoding: 'ascii',
    compatNames: false,
  });
  if (encoding?.startsWith('utf-16')) return 'utf-16';
  if (encoding === 'ascii') return undefined;
  // The detector takes "яблоко" for the start of an MP3, and UTF-16 that is mostly blanks for binary.
  if (encoding !== null || !sample.includes(0)) return isValidUtf8 ? 'utf-8' : codePage;
  const decoder = openDecoder('utf-16');
  return PLAIN_TEXT.test(decoder.write(evidence) + (decoder.end() ?? '')) ? 'utf-16' : undefined;
}

/** It keeps a BOM. The order of UTF-16's bytes is left to it, since the detector gets long numbers wrong. */
export function openDecoder(encoding: Encoding<CodePage>): Decoder {
  if (encoding === 'utf-8') return new StringDecoder();
  const iconv: typeof Iconv = require('iconv-lite');
  return iconv.getDecoder(encoding, { stripBOM: false });
}

export function decodeBytes(bytes: Uint8Array, codePage: CodePage): string | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const encoding = detectEncoding(buffer, codePage);
  const decoder = encoding && openDecoder(encoding);
  return decoder && decoder.write(buffer) + (decoder.end() ?? '');
}
