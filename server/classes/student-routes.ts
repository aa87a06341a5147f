import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import type { Refusal } from '../refusal.ts';
import { byName, type ClassDesk, classPath, formRoute, formState, typedField } from './class-desk.ts';
import type { ClassService } from './class-service.ts';
import { slipsPath } from './slips/routes.ts';
import type { SlipPress } from './slips/slip-press.ts';
import { holdsAccount, type StudentService } from './student-service.ts';

const STUDENT = '/classes/:id/students/:username';

const nameForm = z.object({ fullName: typedField });
const moveForm = z.object({ to: z.coerce.number().int() });

interface Dependencies {
  classes: ClassService;
  classDesk: ClassDesk;
  students: StudentService;
  slipPress: SlipPress;
}

export function studentRoutes({ classes, classDesk, students, slipPress }: Dependencies): Route[] {
  const named = (visit: Visit<User>): [User, number, string] => [
    visit.user,
    visit.numberParam('id'),
    visit.param('username'),
  ];

  function showList(visit: Visit<User>, refusal?: Refusal): void {
    const { id } = classDesk.managed(visit);
    const list = byName(visit, students.list(visit.user, id));
    classDesk.show(visit, 'students', 'classes/students', {
      path: classPath(id, 'students'),
      list,
      heldCount: list.filter((student) => holdsAccount(visit.user, student)).length,
      batches: slipPress.list(visit.user, id).filter(({ status }) => status !== 'failed'),
      ...formState(visit, {}, refusal),
    });
  }

  function showStudent(visit: Visit<User>, refusal?: Refusal): void {
    const { id } = classDesk.managed(visit);
    const student = students.find(...named(visit));
    classDesk.show(visit, 'students', 'classes/student', {
      path: classPath(id, `students/${student.username}`),
      student,
      isHeld: holdsAccount(visit.user, student),
      targets: classes.list(visit.user).taught.filter((each) => each.id !== id && each.archivedAt === null),
      ...formState(visit, { fullName: student.fullName }, refusal),
    });
  }

  function changing(name: string, change: (visit: Visit<User>) => void): Route {
    function save(visit: Visit<User>): string {
      change(visit);
      return classPath(visit.numberParam('id'), 'students?saved');
    }
    return formRoute(`${STUDENT}/${name}`, save, showStudent);
  }

  return [
    get('/classes/:id/students', 'teacher', (visit) => showList(visit)),
    get(STUDENT, 'teacher', (visit) => showStudent(visit)),
    changing('name', (visit) => students.rename(...named(visit), visit.form(nameForm).fullName)),
    changing('move', (visit) => students.move(...named(visit), visit.form(moveForm).to)),
    changing('remove', (visit) => students.remove(...named(visit))),
    formRoute(
      `${STUDENT}/password`,
      (visit) => slipsPath(students.resetPasswords(...named(visit))),
      showStudent,
    ),
    formRoute(
      '/classes/:id/passwords',
      (visit) => slipsPath(students.resetPasswords(visit.user, visit.numberParam('id'))),
      showList,
    ),
  ];
}
