import { z } from 'zod';
import { get, type Refusal, type RequestContext, type Route, type User } from '../platform/index.ts';
import { byName, classPath, formRoute, formState, typedField } from './class-layout.ts';
import { slipsPath } from './slips/routes.ts';
import type { Uses } from './wiring.ts';

const STUDENT = '/classes/:id/students/:username';

const nameForm = z.object({ fullName: typedField });
const moveForm = z.object({ to: z.coerce.number().int() });

type Dependencies = Uses<'classes' | 'classLayout' | 'students' | 'passwords'>;

export function studentRoutes({ classes, classLayout, students, passwords }: Dependencies): Route[] {
  const named = (context: RequestContext<User>): [User, number, string] => [
    context.user,
    context.numberParam('id'),
    context.param('username'),
  ];

  function showList(context: RequestContext<User>, refusal?: Refusal): void {
    const { id } = classLayout.managed(context);
    const all = byName(context, students.list(context.user, id));
    const list = all.filter(({ leftAt }) => leftAt === null);
    classLayout.show(context, 'students', 'classes/students', {
      path: classPath(id, 'students'),
      list,
      former: all.filter(({ leftAt }) => leftAt !== null),
      heldCount: list.filter((student) => students.mayHandOut(context.user, student)).length,
      batches: passwords.list(context.user, id),
      ...formState(context, {}, refusal),
    });
  }

  function showStudent(context: RequestContext<User>, refusal?: Refusal): void {
    const { id } = classLayout.managed(context);
    const student = students.find(...named(context));
    classLayout.show(context, 'students', 'classes/student', {
      path: classPath(id, `students/${student.username}`),
      student,
      isHeld: students.mayHandOut(context.user, student),
      targets: classes.list(context.user).taught.filter((each) => each.id !== id && each.archivedAt === null),
      ...formState(context, { fullName: student.fullName }, refusal),
    });
  }

  function changing(name: string, change: (context: RequestContext<User>) => void): Route {
    function save(context: RequestContext<User>): string {
      change(context);
      return classPath(context.numberParam('id'), 'students?saved');
    }
    return formRoute(`${STUDENT}/${name}`, save, showStudent);
  }

  return [
    get('/classes/:id/students', 'teacher', (context) => showList(context)),
    get(STUDENT, 'teacher', (context) => showStudent(context)),
    changing('name', (context) => students.rename(...named(context), context.form(nameForm).fullName)),
    changing('move', (context) => students.move(...named(context), context.form(moveForm).to)),
    changing('restore', (context) => students.restore(...named(context))),
    changing('remove', (context) => students.remove(...named(context))),
    formRoute(
      `${STUDENT}/password`,
      (context) => slipsPath(context, passwords.reset(...named(context))),
      showStudent,
    ),
    formRoute(
      '/classes/:id/passwords',
      (context) => slipsPath(context, passwords.reset(context.user, context.numberParam('id'))),
      showList,
    ),
  ];
}
