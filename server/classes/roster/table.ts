import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../platform/index.ts';
import { isFullName, tidy } from '../names.ts';
import { type Columns, columnsNamedBy, isTitle } from './headings.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
/** How many filled rows may stand above the header. */
const MAX_TITLE_ROWS = 15;
/** How far to the right names are looked for, when there is no header. */
const MAX_LEADING_COLUMNS = 10;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

export interface Table {
  /** Those that hold more than a running number. */
  rows: Row[];
  header?: Row;
  columns: Columns;
}

/** Drops the running number of a list that was typed in one column. */
export function withoutNumber(cell: string): string {
  return cell.replace(/^\d+(?:[.)] ?| )(?=\p{L}{2})/u, '');
}

function splitRows(text: string, delimiter: string): Row[] | CsvError {
  try {
    const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
    return parse(text, options)
      .map((cells, index) => ({ number: index + 1, cells: cells.map(unquoted) }))
      .filter(({ cells }) => !/^(\d+[.)]?|[-=_: ]*|sep=.?)$/.test(cells.join('')));
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** Quotes are left on a cell that has a space before them, and some programs write `="text"`. */
function unquoted(cell: string): string {
  return tidy(tidy(cell).replace(/^=?"(.*)"$/, '$1'));
}

const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length;

/** A title such as "Students" reads as a header too, so the widest candidate wins. */
function findHeader(rows: Row[]): Pick<Table, 'header' | 'columns'> | undefined {
  return rows
    .slice(0, MAX_TITLE_ROWS + 1)
    .toSorted((a, b) => filledCount(b) - filledCount(a))
    .flatMap((header) => {
      const columns = columnsNamedBy(header.cells);
      // A column that says "student" in most rows holds roles.
      const heading = columns?.name[0] ?? 0;
      const echoes = rows.filter(({ cells }) => cells[heading] === header.cells[heading]).length;
      return columns && (echoes === 1 || echoes * 2 <= rows.length) ? { header, columns } : [];
    })[0];
}

/** With no header: the first column of names, and if those are single words, up to two that follow it. */
function guessColumns(rows: Row[]): Columns {
  const body = rows.filter(({ cells }) => !isTitle(cells.join(' ')));
  const mostly = (index: number, test: (cell: string) => boolean): boolean =>
    body.filter(({ cells }) => test(withoutNumber(cells[index] ?? ''))).length * 2 > body.length;
  const isName = (cell: string): boolean => isFullName(cell) && !/\d/.test(cell);
  const first = Array.from({ length: MAX_LEADING_COLUMNS }).findIndex((_, index) => mostly(index, isName));
  const name = [Math.max(first, 0)];
  if (first < 0 || mostly(first, (cell) => cell.includes(' '))) return { name };
  while (name.length < 3 && mostly(first + name.length, isName)) name.push(first + name.length);
  return { name };
}

/** The width of the header. With no header, less than 1: the share of rows that are split, if most are. */
function fitOf({ rows, header }: Table): number {
  if (header) return header.cells.length;
  const splitCount = rows.filter(({ cells }) => cells.length > 1).length;
  return splitCount * 2 > rows.length ? splitCount / (rows.length + 1) : 0;
}

/** Tries each delimiter, and takes the one that fits best. */
export function readTable(text: string): Table {
  const readings = DELIMITERS.map((delimiter) => splitRows(text, delimiter));
  const [best] = readings
    .flatMap((rows) =>
      rows instanceof CsvError ? [] : { rows, ...(findHeader(rows) ?? { columns: guessColumns(rows) }) },
    )
    .toSorted((a, b) => fitOf(b) - fitOf(a));
  const failure = readings.find((reading) => reading instanceof CsvError);
  // Under a delimiter that splits nothing, an open quote is mere text, so such a reading proves nothing.
  if (best && (!failure || best.rows.some(({ cells }) => cells.length > 1))) return best;
  const row = Number(failure?.records) + 1;
  throw new Refusal('invalid', ['roster.open-quote', { row }], { field: 'roster' });
}
