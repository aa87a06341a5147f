import { decodeBytes } from './encoding.ts';

export function normalizeLineEnds(text: string): string {
  return text.replace(/\r\r\n|\r\n?/g, '\n');
}

/** Drops a BOM and makes every line end LF. Spaces are never touched. */
export function normalizeText(text: string): string {
  return normalizeLineEnds(text.replace(/^\uFEFF+/, ''));
}

/** As `normalizeText`, and a text that is not empty ends in a newline. */
export function normalizeTestText(text: string): string {
  const normal = normalizeText(text);
  return normal === '' || normal.endsWith('\n') ? normal : `${normal}\n`;
}

/** Reads a file as editors save it: UTF-8, UTF-16 or Windows-1251. Anything else gives nothing. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decodeBytes(bytes, 'windows-1251');
  return text && normalizeText(text);
}

/** The nearest offset at or before `offset` that does not split a UTF-8 character. */
export function characterStart(bytes: Uint8Array, offset: number): number {
  let start = offset;
  while (start > 0 && offset - start < 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}
