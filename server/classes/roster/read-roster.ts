import { decodeText, normalizeText } from '../../../judge/index.ts';
import { checkUsername } from '../../accounts/index.ts';
import { asRefusal, type Phrase, Refusal } from '../../platform/index.ts';
import { isFullName, MAX_NAME_LENGTH, nameKey, tidy } from '../names.ts';
import { isTitle, isTotal } from './headings.ts';
import { readTable, type Row, type Table, withoutNumber } from './table.ts';

export const ROSTER_LIMITS = { students: 200, kib: 128 };

export interface RosterEntry {
  row: number;
  fullName: string;
  /** Empty when the roster gives none. */
  username: string;
  fault?: Phrase;
}

export interface Roster {
  entries: RosterEntry[];
  /** Titles and totals. The preview shows them, so that no student is dropped unseen. */
  skipped: { row: number; text: string }[];
  /** Each by its heading, or else by its first value. */
  unusedColumns: string[];
}

/** A zip, as `.xlsx` and `.ods` are, or Microsoft's older container. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];

export function decodeRoster(bytes: Buffer): string {
  const refuse = (phrase: Phrase): Refusal => new Refusal('invalid', phrase, { field: 'files' });
  if (WORKBOOK_STARTS.includes(bytes.toString('hex', 0, 4))) throw refuse(['roster.workbook']);
  const text = decodeText(bytes);
  if (text === undefined || text.includes('\0')) throw refuse(['roster.not-text']);
  return text;
}

function faultOf(
  { fullName, username }: RosterEntry,
  earlier: RosterEntry[],
  isTooWide: boolean,
): Phrase | undefined {
  if (isTooWide) return ['roster.too-wide'];
  if (!fullName) return ['roster.no-name'];
  // Excel puts a question mark for each letter that its code page lacks.
  if (/[?\uFFFD]/.test(fullName)) return ['roster.lost-letters'];
  if (!isFullName(fullName)) return ['student.name-rule', { max: MAX_NAME_LENGTH }];
  try {
    if (username) checkUsername(username);
  } catch (error) {
    return asRefusal(error).phrase;
  }
  const sameLogin =
    username && earlier.find((each) => each.username.toLowerCase() === username.toLowerCase());
  if (sameLogin) return ['roster.same-username', { row: sameLogin.row }];
  const key = nameKey(fullName);
  const namesake = earlier.find((each) => !(username && each.username) && nameKey(each.fullName) === key);
  return namesake && ['roster.same-name', { row: namesake.row }];
}

function nameIn({ cells }: Row, { columns }: Table): string {
  // A dash stands for a patronymic that someone does not have.
  const parts = columns.name.map((index) => withoutNumber(cells[index] ?? '').replace(/^[-–—]$/, ''));
  return tidy(parts.join(' '));
}

/** The rows between the titles and the totals, less the header wherever it is repeated. */
function studentRows(table: Table): Row[] {
  const { rows, header } = table;
  const isTitleRow = (row: Row): boolean =>
    isTitle(row.cells.join(' ')) && (isTitle(nameIn(row, table)) || !nameIn(row, table));
  const start = header ? rows.indexOf(header) : rows.findIndex((row) => !isTitleRow(row));
  return (start < 0 ? [] : rows.slice(start)).filter(
    ({ cells }) => cells.join() !== header?.cells.join() && !isTotal(cells.find(Boolean) ?? ''),
  );
}

function unusedColumns({ header, columns }: Table, rows: Row[]): string[] {
  return ((header ?? rows[0])?.cells ?? []).filter(
    (label, index) =>
      label &&
      ![...columns.name, columns.username].includes(index) &&
      rows.some(({ cells }) => !/^\d*[.)]?$/.test(cells[index] ?? '')),
  );
}

/** Reads CSV, or cells pasted from a spreadsheet. What is wrong with a row is told on that row. */
export function readRoster(text: string): Roster {
  const refuse = (phrase: Phrase): Refusal => new Refusal('invalid', phrase, { field: 'roster' });
  if (Buffer.byteLength(text) > ROSTER_LIMITS.kib * 1024) throw refuse(['roster.too-long', ROSTER_LIMITS]);
  const table = readTable(normalizeText(text));
  const { header, columns } = table;
  const rows = studentRows(table);
  if (rows.length === 0) throw refuse(['roster.empty']);
  if (rows.length > ROSTER_LIMITS.students) throw refuse(['roster.too-long', ROSTER_LIMITS]);
  const entries: RosterEntry[] = [];
  for (const row of rows) {
    const entry = {
      row: row.number,
      fullName: nameIn(row, table),
      username: row.cells[columns.username ?? -1] ?? '',
    };
    const isTooWide = header && row.cells.slice(header.cells.length).some(Boolean);
    entries.push({ ...entry, fault: faultOf(entry, entries, Boolean(isTooWide)) });
  }
  const skipped = table.rows
    .filter((row) => row !== header && !rows.includes(row))
    .map(({ number, cells }) => ({ row: number, text: tidy(cells.join(' ')) }));
  return { entries, skipped, unusedColumns: unusedColumns(table, rows) };
}
