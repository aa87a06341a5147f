import { z } from 'zod';
import type { User } from '../../accounts/user.ts';
import { withQuery } from '../../http/local-path.ts';
import { countingField } from '../../http/query-fields.ts';
import { get, type Route } from '../../http/route.ts';
import type { Visit } from '../../http/visit.ts';
import type { Refusal } from '../../refusal.ts';
import type { SiteSettings } from '../../settings.ts';
import { type ClassDesk, classPath, formRoute } from '../class-desk.ts';
import type { ClassService } from '../class-service.ts';
import type { AssignmentDesk } from './assignment-desk.ts';
import { assignmentForm } from './assignment-form.ts';
import type { AssignmentService } from './assignment-service.ts';
import { assignmentPath, LATE_RULES } from './assignment.ts';

const NEW = '/classes/:id/new-assignment';
const EDIT = '/assignments/:id/edit';
const LARGE_FORM = { bodyLimitBytes: 256 * 1024 };

const copyQuery = z.object({ copy: countingField });

interface Dependencies {
  settings: SiteSettings;
  classes: ClassService;
  classDesk: ClassDesk;
  assignments: AssignmentService;
  assignmentDesk: AssignmentDesk;
}

export function assignmentRoutes({
  settings,
  classes,
  classDesk,
  assignments,
  assignmentDesk,
}: Dependencies): Route[] {
  function showNew(visit: Visit<User>, refusal?: Refusal): void {
    const { id } = classDesk.managed(visit);
    const { copy } = visit.query(copyQuery);
    const values = refusal ? visit.form(assignmentForm) : assignments.draft(visit.user, copy);
    classDesk.show(visit, 'assignments', 'classes/new-assignment', {
      editor: {
        action: withQuery(classPath(id, 'new-assignment'), { copy }),
        form: { values, refusal },
        offered: assignments.offer(visit.user, values.problems),
        lateRules: LATE_RULES,
        timeZone: settings.timeZone,
      },
      isCopy: copy !== undefined,
      refusal,
    });
  }

  function showEdit(visit: Visit<User>, refusal?: Refusal): void {
    const assignment = assignmentDesk.managed(visit);
    const action = assignmentPath(assignment.id, 'edit');
    const isTyped = refusal && visit.request.path === action;
    const values = isTyped ? visit.form(assignmentForm) : assignments.fields(assignment);
    assignmentDesk.show(visit, 'edit', 'classes/edit-assignment', {
      editor: {
        action,
        form: { values, refusal },
        offered: assignments.offer(visit.user, values.problems, assignment),
        lateRules: LATE_RULES,
        timeZone: settings.timeZone,
      },
      path: action,
      targets: classes.list(visit.user).taught.filter(({ archivedAt }) => archivedAt === null),
      refusal,
    });
  }

  function create(visit: Visit<User>): string {
    return assignmentPath(
      assignments.create(visit.user, visit.numberParam('id'), visit.form(assignmentForm)),
    );
  }

  function update(visit: Visit<User>): string {
    const { id } = assignmentDesk.managed(visit);
    assignments.update(visit.user, id, visit.form(assignmentForm));
    return assignmentPath(id);
  }

  function remove(visit: Visit<User>): string {
    const { id, classId } = assignmentDesk.managed(visit);
    assignments.remove(visit.user, id);
    return classPath(classId);
  }

  return [
    get(NEW, 'teacher', (visit) => showNew(visit)),
    formRoute(NEW, create, showNew, LARGE_FORM),
    get(EDIT, 'teacher', (visit) => showEdit(visit)),
    formRoute(EDIT, update, showEdit, LARGE_FORM),
    formRoute('/assignments/:id/delete', remove, showEdit),
  ];
}
