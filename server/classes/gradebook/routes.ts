import { z } from 'zod';
import {
  get,
  type Refusal,
  type RequestContext,
  type Route,
  sendCsv,
  toLocalTime,
  type User,
} from '../../platform/index.ts';
import { assignmentPath } from '../assignments/assignment.ts';
import { byName, formRoute, formState, typedField } from '../class-layout.ts';
import type { Uses } from '../wiring.ts';
import { assignmentRows, type ClassRow, classRows, joinGradebooks } from './csv-rows.ts';
import type { Gradebook } from './gradebook-service.ts';

const WORK = '/assignments/:id/students/:username';

const undoField = z.string().optional();
const extensionForm = z.object({ dueAt: typedField, undo: undoField });
const overrideForm = z.object({
  problem: typedField,
  mark: typedField,
  comment: typedField,
  undo: undoField,
});

type Dependencies = Uses<
  'settings' | 'classLayout' | 'students' | 'assignments' | 'assignmentLayout' | 'gradebooks' | 'ownWork'
>;

export function gradebookRoutes(dependencies: Dependencies): Route[] {
  const { settings, classLayout, students, assignments, assignmentLayout, gradebooks, ownWork } =
    dependencies;
  const named = (context: RequestContext<User>): [User, number, string] => [
    context.user,
    context.numberParam('id'),
    context.param('username'),
  ];
  const workPath = (context: RequestContext): string =>
    assignmentPath(context.numberParam('id'), `students/${encodeURIComponent(context.param('username'))}`);

  function bookOf(context: RequestContext<User>): Gradebook {
    const book = gradebooks.read(context.user, context.numberParam('id'));
    return { ...book, rows: byName(context, book.rows) };
  }

  function booksOf(context: RequestContext<User>): { books: Gradebook[]; rows: ClassRow[] } {
    const { id } = classLayout.managed(context);
    const books = gradebooks.readClass(context.user, id);
    return { books, rows: joinGradebooks(byName(context, students.list(context.user, id)), books) };
  }

  function showAssignment(context: RequestContext<User>): void {
    const { id, title, mayManage } = assignments.open(context.user, context.numberParam('id'));
    if (mayManage) {
      const book = bookOf(context);
      assignmentLayout.show(context, 'gradebook', 'classes/gradebook', {
        book,
        commonFailures: gradebooks.commonFailures(book),
      });
    } else {
      const sheet = ownWork.read(context.user, id);
      context.page('classes/own-assignment', {
        title,
        section: 'classes',
        sheet,
        timeZone: settings.timeZone,
      });
    }
  }

  function showWork(context: RequestContext<User>, refusal?: Refusal): void {
    const work = gradebooks.work(...named(context));
    const dueAt = toLocalTime(work.student.terms.dueAt, settings.timeZone);
    const data = { ...work, path: workPath(context), ...formState(context, { dueAt }, refusal) };
    assignmentLayout.show(context, 'gradebook', 'classes/work', data);
  }

  function extend(context: RequestContext<User>): string {
    const { dueAt, undo } = context.form(extensionForm);
    gradebooks.extend(...named(context), undo === undefined ? dueAt : undefined);
    return `${workPath(context)}?saved`;
  }

  function override(context: RequestContext<User>): string {
    const { problem, undo, ...typed } = context.form(overrideForm);
    gradebooks.override(...named(context), problem, undo === undefined ? typed : undefined);
    return `${workPath(context)}?saved#problem-${problem}`;
  }

  return [
    get('/classes/:id/gradebook', 'teacher', (context) =>
      classLayout.show(context, 'gradebook', 'classes/class-gradebook', booksOf(context)),
    ),
    get('/classes/:id/gradebook.csv', 'teacher', (context) => {
      const { books, rows } = booksOf(context);
      return sendCsv(
        context,
        `${classLayout.managed(context).name}.csv`,
        classRows(rows, books, context.translator),
      );
    }),
    get('/assignments/:id', 'user', showAssignment),
    get('/assignments/:id/gradebook.csv', 'teacher', (context) => {
      const { title, schoolClass } = assignmentLayout.managed(context);
      return sendCsv(
        context,
        `${schoolClass.name} ${title}.csv`,
        assignmentRows(bookOf(context), context.translator),
      );
    }),
    get(WORK, 'teacher', (context) => showWork(context)),
    formRoute(`${WORK}/extension`, extend, showWork),
    formRoute(`${WORK}/override`, override, showWork),
  ];
}
