import type { User } from '../../platform/user.ts';
import type { ClassAccess } from '../../classes/class-access.ts';
import type { ContestAccess } from '../../contests/contest-access.ts';
import type { Problem } from './problem.ts';
import { mayManage, mayRead } from './visibility.ts';

/** How a problem stands to one viewer now. */
export interface Stance {
  manages: boolean;
  isReadable: boolean;
  /** Either closes its editorial and shared solutions. A contest closes hidden tests and reference answers too. */
  closedBy?: 'contest' | 'assigned';
  /** The contest that the viewer is solving it in. */
  contestSlug?: string;
}

interface Dependencies {
  contestAccess: ContestAccess;
  classAccess: ClassAccess;
}

/** The one place where ownership, contests and assignments decide what a problem gives to whom. */
export class ProblemAccess {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  mayOpen(viewer: User | undefined, problem: Problem): boolean {
    return mayRead(problem, viewer) || this.stance(viewer, problem).isReadable;
  }

  stance(viewer: User | undefined, problem: Problem): Stance {
    const contest = this.#use.contestAccess.stance(viewer, problem.id, Date.now());
    const assigned = viewer && this.#use.classAccess.assigned(viewer.id, problem.id);
    const manages = mayManage(problem, viewer);
    const isLent = !problem.isDeleted && (contest.isReadable || assigned?.isReadable === true);
    const closedBy = contest.isEmbargoed ? 'contest' : assigned?.isOpen ? 'assigned' : undefined;
    return {
      manages,
      isReadable: mayRead(problem, viewer) || isLent,
      closedBy: manages ? undefined : closedBy,
      contestSlug: contest.currentSlug,
    };
  }
}
