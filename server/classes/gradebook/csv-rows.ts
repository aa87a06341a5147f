import type { CsvCell, Translator } from '../../platform/index.ts';
import { problemName } from '../../problems/index.ts';
import type { Student } from '../member-store.ts';
import type { Gradebook, GradebookRow } from './gradebook-service.ts';
import { type Mark, roundMark } from './marks.ts';

function noteOn({ override, counted, attempts }: Mark, { t }: Translator): string | undefined {
  if (override) return override.comment;
  const isAnyLost = counted?.verdict !== 'AC' && attempts.some(({ isTooLate }) => isTooLate);
  const notes = [
    counted?.daysLate && t('gradebook.days-late', { count: counted.daysLate }),
    isAnyLost && t('gradebook.too-late'),
  ];
  return notes.filter(Boolean).join(', ');
}

/** Marks stay numbers, so that they can be summed. What is said about them goes in the last column. */
export function assignmentRows({ problems, rows }: Gradebook, translator: Translator): CsvCell[][] {
  const { t, locale, dateTime } = translator;
  const names = problems.map((problem) => problemName(problem, locale));

  function notesOn({ marks, terms, isExtended }: GradebookRow): string {
    const notes = marks.flatMap((mark, index) => {
      const note = noteOn(mark, translator);
      return note ? `${names[index]}: ${note}` : [];
    });
    return [...(isExtended ? [t('extension.until', { time: dateTime(terms.dueAt) })] : []), ...notes].join(
      ' | ',
    );
  }

  return [
    [t('student.name'), t('account.username'), ...names, t('gradebook.total'), t('gradebook.notes')],
    ...rows.map((row) => [
      row.fullName,
      row.username,
      ...row.marks.map(({ value }) => value),
      row.total,
      notesOn(row),
    ]),
  ];
}

export interface ClassRow extends Student {
  /** For each assignment. */
  sheets: GradebookRow[];
  total: number;
}

export function joinGradebooks(students: Student[], books: Gradebook[]): ClassRow[] {
  return students.map((student) => {
    const sheets = books.flatMap(({ rows }) => rows.find(({ id }) => id === student.id) ?? []);
    return { ...student, sheets, total: roundMark(sheets.reduce((sum, { total }) => sum + total, 0)) };
  });
}

export function classRows(rows: ClassRow[], books: Gradebook[], { t }: Translator): CsvCell[][] {
  const titles = books.map(({ assignment }) => assignment.title);
  return [
    [t('student.name'), t('account.username'), ...titles, t('gradebook.total')],
    ...rows.map(({ fullName, username, sheets, total }) => [
      fullName,
      username,
      ...sheets.map((sheet) => sheet.total),
      total,
    ]),
  ];
}
