import type { Database } from '../../platform/index.ts';

/** A way to take a problem away from solvers. */
export type Withdrawal = 'hide' | 'archive' | 'delete';

/** How many contests and assignments that have not ended would lose a problem. */
export interface Losses {
  contests: number;
  assignments: number;
}

export class ProblemUseStore {
  constructor(private readonly database: Database) {}

  /** Hiding spares those that were set up by someone who manages the problem. */
  losses(problemId: number, withdrawal: Withdrawal): Losses {
    // Grants nothing: it only foretells what the policy will allow afterwards.
    const isOwnersContest = "owner.role = 'admin' OR owner.id IS problems.owner_id";
    return this.database.one(
      `SELECT (SELECT count(*) FROM contest_problems JOIN contests ON contests.id = contest_id
           JOIN users AS owner ON owner.id = contests.owner_id
           WHERE problem_id = problems.id AND ends_at > :now AND NOT (:isHiding AND (${isOwnersContest}))) AS contests,
         (SELECT count(*) FROM assignment_problems JOIN assignments ON assignments.id = assignment_id
           JOIN classes ON classes.id = class_id
           WHERE problem_id = problems.id AND archived_at IS NULL AND NOT (:isHiding AND is_lent)
             AND (closes_at >= :now OR EXISTS (SELECT 1 FROM extensions
               WHERE extensions.assignment_id = assignments.id AND extensions.due_at >= :now))) AS assignments
       FROM problems WHERE id = :problemId`,
      { problemId, isHiding: Number(withdrawal === 'hide'), now: Date.now() },
    );
  }
}
