import { normalizeText } from '../../../judge/index.ts';
import { checkUsername } from '../../accounts/index.ts';
import { asRefusal, type Phrase, Refusal } from '../../platform/index.ts';
import { isFullName, MAX_NAME_LENGTH, nameKey, tidy } from '../names.ts';
import { type Columns, type Layout, MAX_TITLE_ROWS, type Row } from './columns.ts';
import { ROSTER_LIMITS } from './limits.ts';
import { guessStudentRows, nameIn } from './student-rows.ts';
import { readTable, type Table } from './table.ts';

const MAX_OFFERED_COLUMNS = 20;

const PATRONYMIC = /^\S+([oeое](vich|vna|вич|вна)| (o.?g.?li|qizi|[уў][гғ]ли|[кқ]изи))$/iu;

export interface RosterEntry {
  row: number;
  fullName: string;
  /** Empty when the roster gives none. */
  username: string;
  fault?: Phrase;
}

/** The teacher's word against the guesses. Rows are given by their numbers. */
export interface Corrections {
  headerRow: number | undefined;
  columns: Columns;
  included: number[];
  excluded: number[];
}

export interface Roster {
  entries: RosterEntry[];
  /** Every other row but the header. The preview shows them, so that no student is dropped unseen. */
  skipped: { row: number; text: string }[];
  /** The rows that are taken for students when the teacher says nothing. */
  guessedRows: number[];
  /** The rows that may be the header. */
  topRows: { row: number; text: string; isHeader: boolean }[];
  columns: { index: number; heading: string; sample: string; use: 'name' | 'username' | '' }[];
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
  if (PATRONYMIC.test(fullName)) return ['roster.patronymic'];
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

function describeColumns({ header, columns, rows }: Table, students: Row[]): Roster['columns'] {
  const width = Math.max(
    MAX_OFFERED_COLUMNS,
    ...[...columns.name, columns.username ?? 0].map((index) => index + 1),
  );
  return Array.from({ length: width }, (_, index) => ({
    index,
    heading: header?.cells[index] ?? '',
    sample: [...students, ...rows].find((row) => row !== header && row.cells[index])?.cells[index] ?? '',
    use: columns.name.includes(index)
      ? ('name' as const)
      : columns.username === index
        ? ('username' as const)
        : ('' as const),
  })).filter(({ index, sample, use }) => use || (sample && index < MAX_OFFERED_COLUMNS));
}

function layoutOf({ rows }: Table, { headerRow, columns }: Corrections): Layout {
  return { header: rows.find(({ number }) => number === headerRow), columns };
}

/** Reads CSV, or cells pasted from a spreadsheet. What is wrong with a row is told on that row. */
export function readRoster(text: string, corrections?: Corrections): Roster {
  const refuse = (phrase: Phrase): Refusal => new Refusal('invalid', phrase, { field: 'roster' });
  const tooLong = refuse(['roster.too-long', ROSTER_LIMITS]);
  if (Buffer.byteLength(text) > ROSTER_LIMITS.kib * 1024) throw tooLong;
  const guessed = readTable(normalizeText(text));
  if (guessed.rows.length > ROSTER_LIMITS.rows) throw tooLong;
  if (guessed.rows.every((row) => row === guessed.header)) throw refuse(['roster.empty']);
  const table = { ...guessed, ...(corrections && layoutOf(guessed, corrections)) };
  const { header, columns } = table;

  const guessedRows = guessStudentRows(table).map(({ number }) => number);
  const isStudent = ({ number }: Row): boolean =>
    guessedRows.includes(number)
      ? !corrections?.excluded.includes(number)
      : Boolean(corrections?.included.includes(number));
  const rows = table.rows.filter((row) => row !== header);
  const students = rows.filter(isStudent);
  if (students.length > ROSTER_LIMITS.students) throw tooLong;
  const entries: RosterEntry[] = [];
  for (const row of students) {
    const entry = {
      row: row.number,
      fullName: nameIn(row, columns),
      username: row.cells[columns.username ?? -1] ?? '',
    };
    // A row that the teacher names as the header may be a title, which has no width to go by.
    const isTooWide =
      header === guessed.header && row.cells.slice(header?.cells.length ?? Infinity).some(Boolean);
    entries.push({ ...entry, fault: faultOf(entry, entries, isTooWide) });
  }
  const quoted = ({ number, cells }: Row): { row: number; text: string } => ({
    row: number,
    text: tidy(cells.join(' ')),
  });
  return {
    entries,
    skipped: rows.filter((row) => !isStudent(row)).map(quoted),
    guessedRows,
    topRows: table.rows
      .slice(0, MAX_TITLE_ROWS + 1)
      .map((row) => ({ ...quoted(row), isHeader: row === header })),
    columns: describeColumns(table, students),
  };
}
