import type { Comparison, Excerpt, ExcerptRow, Mismatch, Preview, Reason } from '../../../judge/index.ts';

/** Longer texts are shown only around their first difference. */
const MAX_WHOLE_LINES = 60;

const SIDES = ['expected', 'actual'] as const;
type Side = (typeof SIDES)[number];

export interface DiffRow {
  line: number;
  /** Absent where the text has ended. */
  pieces?: { text: string; isMarked: boolean }[];
  differs: boolean;
}

export type Diff = Record<Side, DiffRow[]>;

/** Whether two tokens at the same place are wrong exactly when they are not the same text. */
export function isLineByLine({ mode }: Comparison): boolean {
  return mode === 'lines' || mode === 'exact';
}

const wholeRow = (text: string, index: number): ExcerptRow => ({
  line: index + 1,
  before: text,
  marked: '',
  after: '',
  cutAtStart: false,
  cutAtEnd: false,
});

function wholeRows(preview: Preview | undefined): ExcerptRow[] | undefined {
  if (!preview || preview.isCut) return undefined;
  const lines = preview.text === '' ? [] : preview.text.replace(/\n$/, '').split('\n');
  return lines.length > MAX_WHOLE_LINES ? undefined : lines.map(wholeRow);
}

/** Marks each token that is not the one at its place in `other`. With no `other`, nothing is known to differ. */
function markTokens(text: string, other: string | undefined): NonNullable<DiffRow['pieces']> {
  if (other === undefined) return [{ text, isMarked: false }];
  const others = other.match(/\S+/g) ?? [];
  const pieces: NonNullable<DiffRow['pieces']> = [];
  let place = 0;
  for (const [piece] of text.matchAll(/\s+|\S+/g)) {
    const isMarked = /\S/.test(piece) && piece !== others[place++];
    const last = pieces.at(-1);
    if (last && !last.isMarked && !isMarked) last.text += piece;
    else pieces.push({ text: piece, isMarked });
  }
  return pieces;
}

const textOf = (row: ExcerptRow): string =>
  `${row.cutAtStart ? '…' : ''}${row.before}${row.marked}${row.after}${row.cutAtEnd ? '…' : ''}`;

function toDiffRow(row: ExcerptRow, other: ExcerptRow | undefined, isFirstDifference: boolean): DiffRow {
  const isComparable = other && ![row, other].some(({ cutAtStart, cutAtEnd }) => cutAtStart || cutAtEnd);
  const pieces = isFirstDifference
    ? [
        { text: (row.cutAtStart ? '…' : '') + row.before, isMarked: false },
        { text: row.marked, isMarked: true },
        ...markTokens(row.after + (row.cutAtEnd ? '…' : ''), isComparable ? other.after : undefined),
      ]
    : markTokens(textOf(row), isComparable ? textOf(other) : undefined);
  return { line: row.line, pieces, differs: pieces.some(({ isMarked }) => isMarked) };
}

function markSide({ line, rows }: Excerpt, others: ExcerptRow[]): DiffRow[] {
  const byLine = new Map(others.map((row) => [row.line, row]));
  const marked = rows.map((row) => toDiffRow(row, byLine.get(row.line), row.line === line));
  return rows.some((row) => row.line === line) ? marked : [...marked, { line, differs: true }];
}

/**
 * The judge's first difference, within the whole texts where they are short. Later differences are marked
 * only if `marksLater`: under a tolerance, or with free line breaks, they may be no faults at all.
 */
function diffMismatch(mismatch: Mismatch, texts: Partial<Record<Side, Preview>>, marksLater: boolean): Diff {
  const whole = { expected: wholeRows(texts.expected), actual: wholeRows(texts.actual) };
  const [expected, actual] = SIDES.map((side): Excerpt => {
    const excerpt = mismatch[side];
    const first = excerpt.rows.find(({ line }) => line === excerpt.line);
    const rows = whole.expected && whole.actual && whole[side];
    return rows ? { ...excerpt, rows: rows.map((row) => (row.line === first?.line ? first : row)) } : excerpt;
  }) as [Excerpt, Excerpt];
  return {
    expected: markSide(expected, marksLater ? actual.rows : []),
    actual: markSide(actual, marksLater ? expected.rows : []),
  };
}

/** For an output that a checker rejected, where the judge names no place. Long texts get no diff. */
function diffTexts(texts: Partial<Record<Side, Preview>>): Diff | undefined {
  const [expected, actual] = SIDES.map((side) => wholeRows(texts[side]));
  if (!expected?.length || !actual?.length) return undefined;
  const mark = (rows: ExcerptRow[], others: ExcerptRow[]): DiffRow[] =>
    rows.map((row, index) => toDiffRow(row, others[index] ?? wholeRow('', index), false));
  return { expected: mark(expected, actual), actual: mark(actual, expected) };
}

/** Expected beside actual, if the reason is a wrong answer. */
export function diffOutput(
  reason: Reason | undefined,
  texts: Partial<Record<Side, Preview>> = {},
  marksLater = false,
): Diff | undefined {
  if (reason?.kind === 'mismatch') return diffMismatch(reason.mismatch, texts, marksLater);
  return reason?.kind === 'checker-rejected' ? diffTexts(texts) : undefined;
}
