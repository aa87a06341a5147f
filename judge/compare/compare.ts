import type { BuiltInComparison } from '../problem/model.ts';
import type { Excerpt, Mismatch, MismatchNote } from '../result.ts';
import { type ByteSource, chunksOf, Cursor, END, isWhitespace, lowerCaseChunksOf } from './bytes.ts';
import type { Comparer, Difference } from './comparer.ts';
import { excerptAt } from './excerpt.ts';
import { comparerFor, compareWithoutWhitespace } from './modes.ts';

const BOM = Buffer.from('\uFEFF');

function areIdentical(expected: ByteSource, actual: ByteSource): boolean {
  if (expected.size !== actual.size) return false;
  const actualChunks = chunksOf(actual);
  for (const chunk of chunksOf(expected))
    if (!chunk.equals(actualChunks.next().value as Buffer)) return false;
  return true;
}

function restFrom(source: ByteSource, offset: number): ByteSource {
  return { size: source.size - offset, read: (at, length) => source.read(offset + at, length) };
}

function isBlankFrom(source: ByteSource, offset: number): boolean {
  const cursor = new Cursor(chunksOf(restFrom(source, offset)));
  cursor.skipWhitespace();
  return cursor.byte === END;
}

function splitsToken(source: ByteSource, offset: number): boolean {
  return offset > 0 && offset < source.size && !source.read(offset - 1, 2).some(isWhitespace);
}

function noteFor(
  comparer: Comparer,
  expected: ByteSource,
  actual: ByteSource,
  at: Difference,
): MismatchNote | undefined {
  if (!compareWithoutWhitespace(new Cursor(chunksOf(expected)), new Cursor(chunksOf(actual))))
    return 'only-spacing';
  if (!comparer(new Cursor(lowerCaseChunksOf(expected)), new Cursor(lowerCaseChunksOf(actual))))
    return 'only-case';
  if (isBlankFrom(actual, 0)) return 'no-output';
  // `1` for `12` is a wrong number, not a short output.
  if (splitsToken(expected, at.expected) || splitsToken(actual, at.actual)) return undefined;
  if (isBlankFrom(actual, at.actual)) return 'output-too-short';
  return isBlankFrom(expected, at.expected) ? 'output-too-long' : undefined;
}

/** A text that has ended is said to differ at the line that it lacks. */
function atSameLine(excerpt: Excerpt, other: Excerpt): Excerpt {
  if (excerpt.line >= other.line) return excerpt;
  const rows = excerpt.rows.map((row) => ({
    ...row,
    before: row.before + row.marked + row.after,
    marked: '',
    after: '',
  }));
  return { line: other.line, column: 1, rows };
}

/** Returns nothing when the output is accepted. A standard checker may throw `MalformedAnswer`. */
export function compare(
  comparison: BuiltInComparison,
  expected: ByteSource,
  output: ByteSource,
): Mismatch | undefined {
  // Testlib skips a byte order mark, and may refuse even the answer itself.
  const isTestlib = comparison.mode === 'testlib';
  const actual = isTestlib && output.read(0, BOM.length).equals(BOM) ? restFrom(output, BOM.length) : output;
  if (!isTestlib && areIdentical(expected, actual)) return undefined;
  const comparer = comparerFor(comparison);
  const at = comparer(new Cursor(chunksOf(expected)), new Cursor(chunksOf(actual)));
  if (!at) return undefined;
  const note = noteFor(comparer, expected, actual, at);
  const left = excerptAt(expected, at.expected);
  const right = excerptAt(actual, at.actual);
  if (comparison.mode !== 'lines') return { expected: left, actual: right, note };
  return { expected: atSameLine(left, right), actual: atSameLine(right, left), note };
}
