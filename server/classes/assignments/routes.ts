import { z } from 'zod';
import type { User } from '../../platform/user.ts';
import { withQuery } from '../../platform/http/local-path.ts';
import { countingField } from '../../platform/http/query-fields.ts';
import { get, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { Refusal } from '../../platform/refusal.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import { type ClassLayout, classPath, formRoute } from '../class-layout.ts';
import type { ClassService } from '../class-service.ts';
import type { AssignmentLayout } from './assignment-layout.ts';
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
  classLayout: ClassLayout;
  assignments: AssignmentService;
  assignmentLayout: AssignmentLayout;
}

export function assignmentRoutes({
  settings,
  classes,
  classLayout,
  assignments,
  assignmentLayout,
}: Dependencies): Route[] {
  function showNew(context: RequestContext<User>, refusal?: Refusal): void {
    const { id } = classLayout.managed(context);
    const { copy } = context.query(copyQuery);
    const values = refusal ? context.form(assignmentForm) : assignments.draft(context.user, copy);
    classLayout.show(context, 'assignments', 'classes/new-assignment', {
      editor: {
        action: withQuery(classPath(id, 'new-assignment'), { copy }),
        form: { values, refusal },
        offered: assignments.offer(context.user, values.problems),
        lateRules: LATE_RULES,
        timeZone: settings.timeZone,
      },
      isCopy: copy !== undefined,
      refusal,
    });
  }

  function showEdit(context: RequestContext<User>, refusal?: Refusal): void {
    const assignment = assignmentLayout.managed(context);
    const action = assignmentPath(assignment.id, 'edit');
    const isTyped = refusal && context.request.path === action;
    const values = isTyped ? context.form(assignmentForm) : assignments.fields(assignment);
    assignmentLayout.show(context, 'edit', 'classes/edit-assignment', {
      editor: {
        action,
        form: { values, refusal },
        offered: assignments.offer(context.user, values.problems, assignment),
        lateRules: LATE_RULES,
        timeZone: settings.timeZone,
      },
      path: action,
      targets: classes.list(context.user).taught.filter(({ archivedAt }) => archivedAt === null),
      refusal,
    });
  }

  function create(context: RequestContext<User>): string {
    return assignmentPath(
      assignments.create(context.user, context.numberParam('id'), context.form(assignmentForm)),
    );
  }

  function update(context: RequestContext<User>): string {
    const { id } = assignmentLayout.managed(context);
    assignments.update(context.user, id, context.form(assignmentForm));
    return assignmentPath(id);
  }

  function remove(context: RequestContext<User>): string {
    const { id, classId } = assignmentLayout.managed(context);
    assignments.remove(context.user, id);
    return classPath(classId);
  }

  return [
    get(NEW, 'teacher', (context) => showNew(context)),
    formRoute(NEW, create, showNew, LARGE_FORM),
    get(EDIT, 'teacher', (context) => showEdit(context)),
    formRoute(EDIT, update, showEdit, LARGE_FORM),
    formRoute('/assignments/:id/delete', remove, showEdit),
  ];
}
