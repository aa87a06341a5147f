// Guesses which parts of an input form a list, and which number counts it. A wrong guess costs little,
// since the validator refuses what it leads to.

/** The most numbers on a line that may be counts. */
const MAX_HEADER_WORDS = 5;
/** Each line that is tried as a header costs a look at all the lines, so a long input gets few. */
const HEADER_LINE_BUDGET = 4000;

const MAX_PLAIN_LINES = 12;

/** A list in an input. `without` gives the input's lines, less the items from `from` up to `to`. */
export interface Sequence {
  length: number;
  without(from: number, to: number): string[];
}

type Cut = (from: number, to: number) => string[];

const wordsOf = (line: string): string[] => line.split(' ');
const charactersOf = (line: string): string[] => Array.from(line);
const isNumber = (word: string): boolean => /^-?\d+(\.\d+)?$/.test(word);

const UNITS = [
  { split: wordsOf, joint: ' ' },
  { split: charactersOf, joint: '' },
];
type Unit = (typeof UNITS)[number];

function cutLine(line: string, { split, joint }: Unit, from: number, to: number): string {
  return split(line)
    .toSpliced(from, to - from)
    .join(joint);
}

/** Lines of one kind have the same shape: so many numbers, or text. */
function shapeOf(line: string): number {
  const words = wordsOf(line);
  return words.every(isNumber) ? words.length : 0;
}

function leadingCount(lines: string[], isAlike: (line: string) => boolean): number {
  const end = lines.findIndex((line) => !isAlike(line));
  return end < 0 ? lines.length : end;
}

/** `rest` as `count` blocks of lines: of equal height, or each opening with a line like the first. */
function* blockCuts(rest: string[], count: number): Generator<Cut> {
  const height = rest.length / count;
  const shape = shapeOf(rest[0]!);
  const starts = rest.flatMap((line, index) => (shapeOf(line) === shape ? [index] : []));
  if (starts.length === count)
    yield (from, to) => [...rest.slice(0, starts[from]), ...rest.slice(starts[to] ?? rest.length)];
  if (!Number.isInteger(height) || height === 1) return;
  yield (from, to) => rest.toSpliced(from * height, (to - from) * height);
  // Or the count is the height, as with the rows of several maps.
  yield (from, to) => rest.filter((_, index) => index % count < from || index % count >= to);
}

/** `count` words or characters across some lines, and perhaps as many lines down. */
function* columnCuts(rest: string[], count: number, unit: Unit): Generator<Cut> {
  const isWideEnough = (line: string): boolean => line.length >= count && unit.split(line).length === count;
  const top = unit.joint ? rest.findIndex(isWideEnough) : 0;
  const height = top < 0 ? 0 : leadingCount(rest.slice(top), isWideEnough);
  const narrowed = (rows: number, from: number, to: number): string[] =>
    rest.map((line, index) => (index >= top && index < top + rows ? cutLine(line, unit, from, to) : line));
  if (height === 0) return;
  if (height === count) {
    yield (from, to) => narrowed(height, from, to).toSpliced(top + from, to - from);
    yield (from, to) => narrowed(height, count - to, count - from).toSpliced(top + from, to - from);
  }
  yield (from, to) => narrowed(height, from, to);
  if (height > 1 && unit.joint) yield (from, to) => narrowed(1, from, to);
}

function* cutsOf(rest: string[], count: number, isFirstLine: boolean): Generator<[length: number, Cut]> {
  if (rest.length === 0) return;
  const shape = shapeOf(rest[0]!);
  const run = leadingCount(rest, (line) => shapeOf(line) === shape);
  if (isFirstLine) for (const cut of blockCuts(rest, count)) yield [count, cut];
  for (const unit of UNITS) for (const cut of columnCuts(rest, count, unit)) yield [count, cut];
  // A tree has one line fewer than its count.
  if (run === count - 1 || (isFirstLine ? run >= count : run === count))
    yield [Math.min(run, count), (from, to) => rest.toSpliced(from, to - from)];
}

function* countedAt(lines: string[], row: number): Generator<Sequence> {
  const words = wordsOf(lines[row]!);
  const [above, rest] = [lines.slice(0, row), lines.slice(row + 1)];
  if (words.length > 2 && Number(words[0]) === words.length - 1) {
    const without: Cut = (from, to) => {
      const items = words.slice(1).toSpliced(from, to - from);
      return lines.with(row, [items.length, ...items].join(' '));
    };
    yield { length: words.length - 1, without };
  }
  if (words.length > MAX_HEADER_WORDS) return;
  for (const [place, word] of words.entries()) {
    const count = /^\d{1,7}$/.test(word) ? Number(word) : 0;
    if (count < 2) continue;
    for (const [length, cut] of cutsOf(rest, count, row === 0)) {
      // Its neighbours may be bounded by it, as k is by n.
      for (const bounds of words.length > 1 ? [false, true] : [false]) {
        const header = (left: number): string =>
          words
            .map((other, at) => (at === place || (bounds && +other > left && +other <= count) ? left : other))
            .join(' ');
        yield { length, without: (from, to) => [...above, header(count - (to - from)), ...cut(from, to)] };
      }
    }
  }
}

/** Lists with a count before them. Only a line unlike the one above it can open one. */
export function* countedSequences(lines: string[]): Generator<Sequence> {
  let headersLeft = Math.max(2, HEADER_LINE_BUDGET / lines.length);
  for (const [row, line] of lines.entries()) {
    if (row >= 2 && shapeOf(line) === shapeOf(lines[row - 1]!) && shapeOf(line) <= MAX_HEADER_WORDS) continue;
    yield* countedAt(lines, row);
    if (--headersLeft <= 0) return;
  }
}

/** Lists that end where the input or the line does. */
export function* plainSequences(lines: string[]): Generator<Sequence> {
  yield { length: lines.length, without: (from, to) => lines.toSpliced(from, to - from) };
  for (const [row, line] of lines.slice(0, MAX_PLAIN_LINES).entries()) {
    for (const unit of UNITS) {
      // The digits of a list of numbers are no list.
      if (!unit.joint && shapeOf(line) > 1) continue;
      const without: Cut = (from, to) => lines.with(row, cutLine(line, unit, from, to));
      yield { length: unit.split(line).length, without };
    }
  }
}
