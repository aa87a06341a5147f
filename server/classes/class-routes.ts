import { z } from 'zod';
import { isTeacher, type User } from '../accounts/user.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import type { Refusal } from '../refusal.ts';
import type { AssignmentService } from './assignments/assignment-service.ts';
import { type ClassDesk, classPath, formRoute, formState, typedField } from './class-desk.ts';
import { type ClassService, runsClass } from './class-service.ts';
import type { OwnWork } from './gradebook/own-work.ts';

const nameForm = z.object({ name: typedField });
const joinForm = z.object({ code: typedField, fullName: typedField });
const switchForm = z.object({ value: z.stringbool() });

interface Dependencies {
  classes: ClassService;
  classDesk: ClassDesk;
  assignments: AssignmentService;
  ownWork: OwnWork;
}

export function classPageRoutes({ classes, classDesk, assignments, ownWork }: Dependencies): Route[] {
  function showList(visit: Visit<User>, refusal?: Refusal): void {
    visit.page('classes/list', {
      title: visit.translator.t('nav.classes'),
      path: '/classes',
      ...classes.list(visit.user),
      isTeacher: isTeacher(visit.user),
      ...formState(visit, {}, refusal),
    });
  }

  function showClass(visit: Visit<User>): void {
    const found = classes.open(visit.user, visit.numberParam('id'));
    const { id, name, teacherName, archivedAt } = found;
    if (runsClass(visit.user, found)) {
      classDesk.show(visit, 'assignments', 'classes/class', { list: assignments.list(visit.user, id) });
    } else {
      visit.page('classes/own-class', {
        title: name,
        teacherName,
        archivedAt,
        sheets: ownWork.inClass(visit.user, id),
      });
    }
  }

  function showSettings(visit: Visit<User>, refusal?: Refusal): void {
    const { id, name } = classDesk.managed(visit);
    const data = { path: classPath(id, 'settings'), ...formState(visit, { name }, refusal) };
    classDesk.show(visit, 'settings', 'classes/settings', data);
  }

  function setting(name: string, change: (visit: Visit<User>, id: number) => void): Route {
    function save(visit: Visit<User>): string {
      const { id } = classDesk.managed(visit);
      change(visit, id);
      return classPath(id, 'settings?saved');
    }
    return formRoute(`/classes/:id/${name}`, save, showSettings);
  }

  function create(visit: Visit<User>): string {
    return classPath(classes.create(visit.user, visit.form(nameForm).name), 'students');
  }

  function join(visit: Visit<User>): string {
    const { code, fullName } = visit.form(joinForm);
    return classPath(classes.join(visit.user, code, fullName));
  }

  return [
    get('/classes', 'user', (visit) => showList(visit)),
    formRoute('/classes', create, showList),
    formRoute('/classes/join', join, showList, { access: 'user' }),
    get('/classes/:id', 'user', showClass),
    get('/classes/:id/settings', 'teacher', (visit) => showSettings(visit)),
    setting('name', (visit, id) => classes.rename(visit.user, id, visit.form(nameForm).name)),
    setting('joinable', (visit, id) => classes.setJoinable(visit.user, id, visit.form(switchForm).value)),
    setting('archived', (visit, id) => classes.setArchived(visit.user, id, visit.form(switchForm).value)),
  ];
}
