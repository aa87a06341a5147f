import type { User } from '../../accounts/user.ts';
import type { Visit } from '../../http/visit.ts';
import type { SiteSettings } from '../../settings.ts';
import type { AssignmentService, OpenedAssignment } from './assignment-service.ts';
import { assignmentPath } from './assignment.ts';

type Tab = 'gradebook' | 'similarity' | 'edit';

/** The frame of the teacher's pages of the assignment that a path names. */
export class AssignmentDesk {
  readonly #assignments: AssignmentService;
  readonly #timeZone: string;

  constructor(assignments: AssignmentService, { timeZone }: SiteSettings) {
    this.#assignments = assignments;
    this.#timeZone = timeZone;
  }

  managed(visit: Visit<User>): OpenedAssignment {
    return this.#assignments.manage(visit.user, visit.numberParam('id'));
  }

  show(visit: Visit<User>, tab: Tab, view: string, data: object): void {
    const assignment = this.managed(visit);
    const base = assignmentPath(assignment.id);
    visit.page('classes/assignment-frame', {
      title: `${visit.translator.t(`assignment.${tab}`)} · ${assignment.title}`,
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
