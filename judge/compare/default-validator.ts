// The default output validator of the ICPC problem package format.
import { END, isWhitespace } from './bytes.ts';
import { type Comparer, here, parseNumber, readToken } from './comparer.ts';

interface Flags {
  case_sensitive?: true;
  space_change_sensitive?: true;
  /** A negative tolerance is none. */
  absolute: number;
  relative: number;
}

/** Undefined if one of them is unknown, or lacks its number. Of two values for a tolerance, the last counts. */
export function parseValidatorFlags(args: string[]): Flags | undefined {
  const flags: Flags = { absolute: -1, relative: -1 };
  for (let index = 0; index < args.length; index++) {
    const name = args[index]!;
    if (name === 'case_sensitive' || name === 'space_change_sensitive') {
      flags[name] = true;
      continue;
    }
    const tolerance = parseNumber(args[++index] ?? '');
    if (!/^float_(absolute_|relative_)?tolerance$/.test(name) || !Number.isFinite(tolerance))
      return undefined;
    if (name !== 'float_relative_tolerance') flags.absolute = tolerance;
    if (name !== 'float_absolute_tolerance') flags.relative = tolerance;
  }
  return flags;
}

function foldAscii(token: string): string {
  return token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function areSame(expected: string, actual: string, { case_sensitive, absolute, relative }: Flags): boolean {
  if (expected === actual) return true;
  const wanted = absolute >= 0 || relative >= 0 ? parseNumber(expected) : NaN;
  if (!Number.isFinite(wanted)) return !case_sensitive && foldAscii(expected) === foldAscii(actual);
  const given = parseNumber(actual);
  const error = Math.abs(given - wanted);
  return Number.isFinite(given) && (error <= absolute || error <= relative * Math.abs(wanted));
}

export function defaultValidator(args: string[]): Comparer {
  const flags = parseValidatorFlags(args);
  if (!flags) throw new Error(`The default validator does not take the flags "${args.join(' ')}".`);
  return (expected, actual) => {
    for (;;) {
      while (flags.space_change_sensitive && (isWhitespace(expected.byte) || isWhitespace(actual.byte))) {
        if (expected.byte !== actual.byte) return here(expected, actual);
        expected.advance();
        actual.advance();
      }
      expected.skipWhitespace();
      actual.skipWhitespace();
      if (expected.byte === END && actual.byte === END) return undefined;
      const start = here(expected, actual);
      if (!areSame(readToken(expected, isWhitespace), readToken(actual, isWhitespace), flags)) return start;
    }
  };
}
