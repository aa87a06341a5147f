import type { Student } from '../member-store.ts';
import type { Gradebook, GradebookRow } from './gradebook-service.ts';
import { countStates, type MarkState, roundMark } from './marks.ts';

export interface ClassCell {
  /** Nothing while no problem has a mark, so that it is not taken for a zero. */
  total?: number;
  isFull: boolean;
  states: { state: MarkState; count: number }[];
}

export interface ClassRow extends Student {
  /** For each assignment. There is none for one that started after the student left. */
  cells: (ClassCell | undefined)[];
  total: number;
}

function cellOf({ marks, total, maxTotal }: GradebookRow): ClassCell {
  const isMarked = marks.some(({ value }) => value !== undefined);
  return { total: isMarked ? total : undefined, isFull: total === maxTotal, states: countStates(marks) };
}

export function joinGradebooks(students: Student[], books: Gradebook[]): ClassRow[] {
  const columns = books.map(({ rows }) => new Map(rows.map((row) => [row.id, cellOf(row)])));
  return students.map((student) => {
    const cells = columns.map((column) => column.get(student.id));
    return { ...student, cells, total: roundMark(cells.reduce((sum, cell) => sum + (cell?.total ?? 0), 0)) };
  });
}
