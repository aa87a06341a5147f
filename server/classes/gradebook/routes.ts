import { z } from 'zod';
import type { User } from '../../accounts/user.ts';
import { sendCsv } from '../../http/csv.ts';
import { get, type Route } from '../../http/route.ts';
import type { Visit } from '../../http/visit.ts';
import type { Refusal } from '../../refusal.ts';
import type { SiteSettings } from '../../settings.ts';
import { toLocalTime } from '../../time-zones.ts';
import type { AssignmentDesk } from '../assignments/assignment-desk.ts';
import type { AssignmentService } from '../assignments/assignment-service.ts';
import { assignmentPath } from '../assignments/assignment.ts';
import { byName, type ClassDesk, formRoute, formState, typedField } from '../class-desk.ts';
import { runsClass } from '../class-service.ts';
import type { StudentService } from '../student-service.ts';
import { assignmentRows, type ClassRow, classRows, joinGradebooks } from './csv-rows.ts';
import type { Gradebook, GradebookService } from './gradebook-service.ts';
import type { OwnWork } from './own-work.ts';

const WORK = '/assignments/:id/students/:username';

const undoField = z.string().optional();
const extensionForm = z.object({ dueAt: typedField, undo: undoField });
const overrideForm = z.object({
  problem: typedField,
  mark: typedField,
  comment: typedField,
  undo: undoField,
});

interface Dependencies {
  settings: SiteSettings;
  classDesk: ClassDesk;
  students: StudentService;
  assignments: AssignmentService;
  assignmentDesk: AssignmentDesk;
  gradebooks: GradebookService;
  ownWork: OwnWork;
}

export function gradebookRoutes(dependencies: Dependencies): Route[] {
  const { settings, classDesk, students, assignments, assignmentDesk, gradebooks, ownWork } = dependencies;
  const named = (visit: Visit<User>): [User, number, string] => [
    visit.user,
    visit.numberParam('id'),
    visit.param('username'),
  ];
  const workPath = (visit: Visit): string =>
    assignmentPath(visit.numberParam('id'), `students/${encodeURIComponent(visit.param('username'))}`);

  function bookOf(visit: Visit<User>): Gradebook {
    const book = gradebooks.read(visit.user, visit.numberParam('id'));
    return { ...book, rows: byName(visit, book.rows) };
  }

  function booksOf(visit: Visit<User>): { books: Gradebook[]; rows: ClassRow[] } {
    const { id } = classDesk.managed(visit);
    const books = gradebooks.readClass(visit.user, id);
    return { books, rows: joinGradebooks(byName(visit, students.list(visit.user, id)), books) };
  }

  function showAssignment(visit: Visit<User>): void {
    const { id, title, schoolClass } = assignments.open(visit.user, visit.numberParam('id'));
    if (runsClass(visit.user, schoolClass)) {
      const book = bookOf(visit);
      assignmentDesk.show(visit, 'gradebook', 'classes/gradebook', {
        book,
        stoppers: gradebooks.stoppers(book),
      });
    } else {
      const sheet = ownWork.read(visit.user, id);
      visit.page('classes/own-assignment', { title, section: 'classes', sheet, timeZone: settings.timeZone });
    }
  }

  function showWork(visit: Visit<User>, refusal?: Refusal): void {
    const work = gradebooks.work(...named(visit));
    const dueAt = toLocalTime(work.student.terms.dueAt, settings.timeZone);
    const data = { ...work, path: workPath(visit), ...formState(visit, { dueAt }, refusal) };
    assignmentDesk.show(visit, 'gradebook', 'classes/work', data);
  }

  function extend(visit: Visit<User>): string {
    const { dueAt, undo } = visit.form(extensionForm);
    gradebooks.extend(...named(visit), undo === undefined ? dueAt : undefined);
    return `${workPath(visit)}?saved`;
  }

  function override(visit: Visit<User>): string {
    const { problem, undo, ...typed } = visit.form(overrideForm);
    gradebooks.override(...named(visit), problem, undo === undefined ? typed : undefined);
    return `${workPath(visit)}?saved#problem-${problem}`;
  }

  return [
    get('/classes/:id/gradebook', 'teacher', (visit) =>
      classDesk.show(visit, 'gradebook', 'classes/class-gradebook', booksOf(visit)),
    ),
    get('/classes/:id/gradebook.csv', 'teacher', (visit) => {
      const { books, rows } = booksOf(visit);
      return sendCsv(visit, `${classDesk.managed(visit).name}.csv`, classRows(rows, books, visit.translator));
    }),
    get('/assignments/:id', 'user', showAssignment),
    get('/assignments/:id/gradebook.csv', 'teacher', (visit) => {
      const { title, schoolClass } = assignmentDesk.managed(visit);
      return sendCsv(
        visit,
        `${schoolClass.name} ${title}.csv`,
        assignmentRows(bookOf(visit), visit.translator),
      );
    }),
    get(WORK, 'teacher', (visit) => showWork(visit)),
    formRoute(`${WORK}/extension`, extend, showWork),
    formRoute(`${WORK}/override`, override, showWork),
  ];
}
