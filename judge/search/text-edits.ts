// Smaller inputs from the text alone. Each edit is a function, so that one which is passed over costs nothing.
import { countedSequences, plainSequences, type Sequence } from './sequences.ts';

export type Edit = () => string;

const INTEGER = /(?<![\w.])-?\d+(?![\w.])/g;
/** A sequence with no count is a wild guess, so it gets only a few tries of each size. */
const MAX_PLAIN_CUTS = 4;
const MAX_SIMPLIFIED_CHARACTERS = 200;

function linesOf(text: string): string[] {
  return text.replace(/\n$/, '').split('\n');
}

/** Halves of every sequence first, then quarters, and so on down to single items. */
function* removals(sequences: Sequence[], maxCuts: (length: number) => number): Generator<Edit> {
  const widthOf = (length: number, parts: number): number => Math.ceil(length / parts);
  for (let parts = 2, left = sequences; left.length > 0; parts *= 2) {
    for (const sequence of left) {
      const { length } = sequence;
      const width = widthOf(length, parts);
      for (let cut = 0; length > 1 && cut < maxCuts(length) && cut * width < length; cut++) {
        const to = length - cut * width;
        yield () => `${sequence.without(Math.max(0, to - width), to).join('\n')}\n`;
      }
    }
    left = left.filter(({ length }) => widthOf(length, parts) > 1);
  }
}

export function countedRemovals(text: string): Generator<Edit> {
  return removals([...countedSequences(linesOf(text))], () => Infinity);
}

export function* plainRemovals(text: string): Generator<Edit> {
  const lines = linesOf(text);
  const sequences = [...plainSequences(lines)];
  yield* removals(sequences, () => (lines.length === 1 ? Infinity : MAX_PLAIN_CUTS));
}

/** Round values, so that a large number settles in a few steps. */
function lowerThan(word: string): string[] {
  const [sign, value] = word.startsWith('-') ? ['-', -BigInt(word)] : ['', BigInt(word)];
  const unit = 10n ** BigInt(String(value).length - 1);
  const lower = [
    0n,
    1n,
    2n,
    value / 10n,
    unit,
    value / 2n,
    value - (value % unit),
    value < 100n ? value - 1n : 0n,
  ];
  const values = [...new Set(lower)].filter((each) => each >= 0n && each < value);
  return [...(sign ? [String(value)] : []), ...values.map((each) => (each ? sign + each : '0'))];
}

/** Many numbers at once, which keeps their order and their equalities. */
export function* rescalings(text: string): Generator<Edit> {
  const [first = '', ...rest] = text.split(/(?<=\n)/);
  const body = rest.join('');
  const parts: [kept: string, changed: string][] = [
    ['', text],
    [first, body],
  ];
  for (const [kept, changed] of parts) {
    const values = [...new Set(changed.match(INTEGER) ?? [])].map(BigInt).sort((a, b) => (a < b ? -1 : 1));
    const ranks = new Map(values.map((value, rank) => [value, rank + 1]));
    yield () => kept + changed.replace(INTEGER, (word) => String(ranks.get(BigInt(word))));
    for (const divisor of [1000n, 10n, 2n]) {
      yield () => kept + changed.replace(INTEGER, (word) => String(BigInt(word) / divisor || BigInt(word)));
    }
  }
}

/** One number, and then all that equal it. */
export function* lowerings(text: string): Generator<Edit> {
  const found = [...text.matchAll(INTEGER)];
  const counts = new Map<string, number>();
  for (const { 0: word, index } of found) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const lower of lowerThan(word))
      yield () => text.slice(0, index) + lower + text.slice(index + word.length);
  }
  for (const [word, count] of counts) {
    if (count === 1) continue;
    for (const lower of lowerThan(word))
      yield () => text.replace(INTEGER, (each) => (each === word ? lower : each));
  }
}

/** Each character of a map or a word becomes the plainest that the input has, such as a dot or a space. */
export function* simplifications(text: string): Generator<Edit> {
  if (text.length > MAX_SIMPLIFIED_CHARACTERS) return;
  const places = [...text.matchAll(/^.*[^\d\s-].*$/gm)].flatMap((line) =>
    [...line[0].matchAll(/./gu)].map(({ 0: character, index }) => ({ character, at: line.index + index })),
  );
  const [plainest = ''] = places.map(({ character }) => character).sort();
  for (const { character, at } of places) {
    if (character !== plainest) yield () => text.slice(0, at) + plainest + text.slice(at + character.length);
  }
}

/** Those that take the most away come first. */
export const TEXT_PASSES = [countedRemovals, rescalings, plainRemovals, lowerings, simplifications];
