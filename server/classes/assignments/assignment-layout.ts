import type { User } from '../../platform/user.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import type { AssignmentService, OpenedAssignment } from './assignment-service.ts';
import { assignmentPath } from './assignment.ts';

type Tab = 'gradebook' | 'similarity' | 'edit';

/** The frame of the teacher's pages of the assignment that a path names. */
export class AssignmentLayout {
  readonly #assignments: AssignmentService;
  readonly #timeZone: string;

  constructor(assignments: AssignmentService, { timeZone }: SiteSettings) {
    this.#assignments = assignments;
    this.#timeZone = timeZone;
  }

  managed(context: RequestContext<User>): OpenedAssignment {
    return this.#assignments.manage(context.user, context.numberParam('id'));
  }

  show(context: RequestContext<User>, tab: Tab, view: string, data: object): void {
    const assignment = this.managed(context);
    const base = assignmentPath(assignment.id);
    context.page('classes/assignment-frame', {
      title: `${context.translator.t(`assignment.${tab}`)} · ${assignment.title}`,
      section: 'classes',
      assignment,
      base,
      timeZone: this.#timeZone,
      tab,
      view,
      ...data,
    });
  }
}
