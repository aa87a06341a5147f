// Polygon's standard checkers, by their names there. Their "presentation error" is a wrong answer here.
import { type Cursor, END, NEWLINE } from './bytes.ts';
import { type Comparer, type Difference, here, parseNumber, readToken } from './comparer.ts';

const CARRIAGE_RETURN = 0x0d;
const SLACK = 1e-15;
/** Beyond this, testlib takes a number for an infinity. */
const LARGEST_FINITE = 1e300;
const INTEGER = /^(0|-?[1-9]\d*)$/;

/** The answer is not what the checker expects, which is the problem's fault. */
export class MalformedAnswer extends Error {
  constructor(token: string) {
    super(
      `The checker cannot read the answer, at "${Buffer.from(token.slice(0, 40), 'latin1').toString()}".`,
    );
  }
}

/** Undefined for a token that is not of its kind. */
type Reader<T> = (token: string) => T | undefined;

const word: Reader<string> = (token) => token || undefined;
const hugeInteger: Reader<string> = (token) => (INTEGER.test(token) ? token : undefined);
const yesOrNo: Reader<string> = (token) => (/^(yes|no)$/i.test(token) ? token.toLowerCase() : undefined);
const real: Reader<number> = (token) => {
  const value = parseNumber(token);
  return Number.isNaN(value) ? undefined : value;
};

function integerOf(bits: number): Reader<string> {
  const fits = (token: string): boolean =>
    token.length < bits / 4 || (token.length <= 20 && BigInt.asIntN(bits, BigInt(token)) === BigInt(token));
  return (token) => (INTEGER.test(token) && fits(token) ? token : undefined);
}

function within(error: number): (expected: number, actual: number) => boolean {
  return (expected, actual) => !(Math.abs(actual - expected) > error + SLACK);
}

/** By absolute or by relative error. */
function close(error: number): (expected: number, actual: number) => boolean {
  const infinity = (value: number): number => (Math.abs(value) > LARGEST_FINITE ? Math.sign(value) : 0);
  return (expected, actual) => {
    if (infinity(expected) || infinity(actual)) return infinity(expected) === infinity(actual);
    const bounds = [expected * (1 - (error + SLACK)), expected * (1 + (error + SLACK))];
    return (
      within(error)(expected, actual) || (actual >= Math.min(...bounds) && actual <= Math.max(...bounds))
    );
  };
}

function isBlank(byte: number): boolean {
  return byte === 0x20 || byte === NEWLINE || byte === CARRIAGE_RETURN || byte === 0x09;
}

function hasMore(cursor: Cursor): boolean {
  while (isBlank(cursor.byte)) cursor.advance();
  return cursor.byte !== END;
}

function readAnswer<T>(expected: Cursor, read: Reader<T>): T {
  const token = readToken(expected, isBlank);
  const value = read(token);
  if (value === undefined) throw new MalformedAnswer(token);
  return value;
}

/** Whatever follows an accepted output spoils it. */
function checkEnd(expected: Cursor, actual: Cursor): Difference | undefined {
  return hasMore(actual) ? here(expected, actual) : undefined;
}

function checkNext<T>(read: Reader<T>, areSame: (expected: T, actual: T) => boolean): Comparer {
  return (expected, actual) => {
    for (const cursor of [expected, actual]) hasMore(cursor);
    const start = here(expected, actual);
    const [wanted, given] = [readAnswer(expected, read), read(readToken(actual, isBlank))];
    return given !== undefined && areSame(wanted, given) ? undefined : start;
  };
}

/** The rest of the answer is not looked at. */
function one<T>(read: Reader<T>, areSame: (expected: T, actual: T) => boolean = Object.is): Comparer {
  return (expected, actual) => checkNext(read, areSame)(expected, actual) ?? checkEnd(expected, actual);
}

function each(check: Comparer, goesOn = hasMore): Comparer {
  return (expected, actual) => {
    while (goesOn(expected)) {
      const difference = check(expected, actual);
      if (difference) return difference;
    }
    return checkEnd(expected, actual);
  };
}

function all<T>(read: Reader<T>, areSame: (expected: T, actual: T) => boolean = Object.is): Comparer {
  return each(checkNext(read, areSame));
}

function readLine(cursor: Cursor): string {
  const line = readToken(cursor, (byte) => byte === NEWLINE);
  if (cursor.byte === END) return line;
  cursor.advance();
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}

function lines(normalize: (line: string) => string): Comparer {
  const checkLine: Comparer = (expected, actual) => {
    const start = here(expected, actual);
    const wanted = readLine(expected);
    if (wanted === '' && expected.byte === END) return undefined;
    return normalize(wanted) === normalize(readLine(actual)) ? undefined : start;
  };
  return each(checkLine, ({ byte }) => byte !== END);
}

const inAnyOrder: Comparer = (expected, actual) => {
  const counts = new Map<string | undefined, number>();
  while (hasMore(expected)) {
    const value = readAnswer(expected, integerOf(64));
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  while (hasMore(actual)) {
    const start = { expected: 0, actual: actual.offset };
    const token = readToken(actual, isBlank);
    const left = counts.get(token);
    if (!left) return start;
    counts.set(token, left - 1);
  }
  return [...counts.values()].some(Boolean) ? { expected: 0, actual: actual.offset } : undefined;
};

const onlyHugeInteger: Comparer = (expected, actual) => {
  const difference = one(hugeInteger)(expected, actual);
  if (hasMore(expected)) throw new MalformedAnswer(readToken(expected, isBlank));
  return difference;
};

export const STANDARD_CHECKERS = {
  wcmp: all(word),
  ncmp: all(integerOf(64)),
  uncmp: inAnyOrder,
  icmp: one(integerOf(32)),
  hcmp: onlyHugeInteger,
  lcmp: lines((line) =>
    line
      .split(/[ \t-\r]+/)
      .filter(Boolean)
      .join(' '),
  ),
  fcmp: lines((line) => line),
  yesno: one(yesOrNo),
  nyesno: all(yesOrNo),
  rcmp4: all(real, close(1e-4)),
  rcmp6: all(real, close(1e-6)),
  rcmp9: all(real, close(1e-9)),
  dcmp: one(real, close(1e-6)),
  rcmp: one(real, within(1.5e-6)),
  acmp: one(real, within(1.5e-6)),
  rncmp: all(real, within(1.5e-5)),
} satisfies Record<string, Comparer>;

export type StandardChecker = keyof typeof STANDARD_CHECKERS;
export const STANDARD_CHECKER_NAMES = Object.keys(STANDARD_CHECKERS) as StandardChecker[];
