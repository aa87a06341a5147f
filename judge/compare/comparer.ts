import { type Cursor, END } from './bytes.ts';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

/** The byte offsets at which two texts part. */
export interface Difference {
  expected: number;
  actual: number;
}

export type Comparer = (expected: Cursor, actual: Cursor) => Difference | undefined;

export function here(expected: Cursor, actual: Cursor): Difference {
  return { expected: expected.offset, actual: actual.offset };
}

export function skipEqualBytes(expected: Cursor, actual: Cursor): void {
  while (expected.byte === actual.byte && expected.byte !== END) {
    expected.advance();
    actual.advance();
  }
}

/** `NaN` for a token that is no decimal number. */
export function parseNumber(token: string): number {
  return NUMBER.test(token) ? Number(token) : NaN;
}

const piece = Buffer.alloc(4096);

/** The bytes up to the next blank, as Latin-1. */
export function readToken(cursor: Cursor, isBlank: (byte: number) => boolean): string {
  for (let token = ''; ;) {
    let length = 0;
    for (; length < piece.length && cursor.byte !== END && !isBlank(cursor.byte); cursor.advance())
      piece[length++] = cursor.byte;
    token += piece.toString('latin1', 0, length);
    if (length < piece.length) return token;
  }
}
