import type { BuiltInComparison } from '../problem/model.ts';
import { type Cursor, END, isWhitespace, NEWLINE } from './bytes.ts';
import { type Comparer, here, parseNumber, skipEqualBytes } from './comparer.ts';
import { defaultValidator } from './default-validator.ts';
import { STANDARD_CHECKERS } from './standard-checkers.ts';

/** No number that a tolerance could excuse is longer. */
const MAX_NUMBER_BYTES = 1024;

/** Skips spaces, and says whether the line ends after them. */
function reachesLineEnd(cursor: Cursor): boolean {
  while (cursor.byte === 0x20 || cursor.byte === 0x09 || cursor.byte === 0x0d) cursor.advance();
  return cursor.byte === NEWLINE || cursor.byte === END;
}

function reachesEnd(cursor: Cursor): boolean {
  while (reachesLineEnd(cursor) && cursor.byte !== END) cursor.advance();
  return cursor.byte === END;
}

const compareExactly: Comparer = (expected, actual) => {
  skipEqualBytes(expected, actual);
  return expected.byte === actual.byte ? undefined : here(expected, actual);
};

const compareLines: Comparer = (expected, actual) => {
  for (;;) {
    skipEqualBytes(expected, actual);
    const parting = here(expected, actual);
    if (!reachesLineEnd(expected) || !reachesLineEnd(actual)) return parting;
    if (expected.byte === END || actual.byte === END) {
      return reachesEnd(expected) && reachesEnd(actual) ? undefined : here(expected, actual);
    }
  }
};

export const compareWithoutWhitespace: Comparer = (expected, actual) => {
  for (;;) {
    skipEqualBytes(expected, actual);
    expected.skipWhitespace();
    actual.skipWhitespace();
    if (expected.byte !== actual.byte) return here(expected, actual);
    if (expected.byte === END) return undefined;
  }
};

function isInToken(cursor: Cursor): boolean {
  return cursor.byte !== END && !isWhitespace(cursor.byte);
}

/** Reads the rest of a token whose first `length` bytes are in `token`, as a number if it is one. */
function finishNumber(cursor: Cursor, token: Buffer, length: number): number {
  let end = length;
  for (; isInToken(cursor) && end <= MAX_NUMBER_BYTES; cursor.advance()) token[end++] = cursor.byte;
  const text = end <= MAX_NUMBER_BYTES ? token.toString('latin1', 0, end) : '';
  return parseNumber(text);
}

function compareTokens(areClose?: (expected: number, actual: number) => boolean): Comparer {
  return (expected, actual) => {
    const token = Buffer.alloc(MAX_NUMBER_BYTES + 1);
    for (;;) {
      expected.skipWhitespace();
      actual.skipWhitespace();
      if (expected.byte === END && actual.byte === END) return undefined;
      let length = 0;
      for (; expected.byte === actual.byte && isInToken(expected); expected.advance(), actual.advance()) {
        if (length < token.length) token[length] = expected.byte;
        length++;
      }
      if (length > 0 && !isInToken(expected) && !isInToken(actual)) continue;
      const start = { expected: expected.offset - length, actual: actual.offset - length };
      if (!areClose?.(finishNumber(expected, token, length), finishNumber(actual, token, length)))
        return start;
    }
  };
}

export function comparerFor(comparison: BuiltInComparison): Comparer {
  switch (comparison.mode) {
    case 'lines':
      return compareLines;
    case 'exact':
      return compareExactly;
    case 'tokens':
      return compareTokens();
    case 'kattis':
      return defaultValidator(comparison.args ?? []);
    case 'testlib':
      return STANDARD_CHECKERS[comparison.standard];
    case 'floats':
      return compareTokens((expected, actual) => {
        const tolerance = Math.max(
          comparison.absoluteTolerance,
          comparison.relativeTolerance * Math.abs(expected),
        );
        // Written so that NaN fails.
        return Number.isFinite(expected) && Math.abs(actual - expected) <= tolerance;
      });
  }
}
