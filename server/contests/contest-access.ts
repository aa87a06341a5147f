import type { User } from '../accounts/user.ts';
import type { Database } from '../database/database.ts';
import { type Contest, isFrozen, isOrganiser, phaseOf, spanOf } from './contest.ts';

/** A contest that has started, as it concerns one of its problems and one viewer. */
type Tie = Pick<Contest, 'id' | 'slug' | 'ownerId' | 'startsAt' | 'endsAt' | 'freezeAt' | 'isRevealed'> & {
  isUnpublished: number;
  isContestant: number;
  isInvited: number;
  virtualStart: number | null;
};

/** What contests mean for a viewer of a problem. */
export interface ContestStance {
  isReadable: boolean;
  /** Whether it gives no help: no editorial, shared solution, hidden test, reference answer or counterexample. */
  isEmbargoed: boolean;
  /** The contest that the viewer is taking part in with this problem now. */
  currentSlug?: string;
}

/** Where a submission counts. */
export interface Placement {
  contestId: number;
  isSecret: boolean;
}

function isUnderWay(tie: Tie, now: number): boolean {
  return phaseOf(spanOf(tie, tie.virtualStart), now) === 'running';
}

/** What the rest of the site needs to know of contests. */
export class ContestAccess {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  stance(viewer: User | undefined, problemId: number, now: number): ContestStance {
    const ties = this.#ties(viewer, problemId, now);
    const current = ties.find((tie) => tie.isContestant && isUnderWay(tie, now));
    const isLent = (tie: Tie): boolean =>
      isOrganiser(tie, viewer) || (now >= tie.endsAt && Boolean(tie.isContestant || tie.isInvited));
    return {
      isReadable: current !== undefined || ties.some((tie) => tie.isUnpublished && isLent(tie)),
      isEmbargoed: ties.some((tie) => isUnderWay(tie, now) && !isOrganiser(tie, viewer)),
      currentSlug: current?.slug,
    };
  }

  /** A contestant's submission counts by whatever route it comes, or the other routes would give free tries. */
  placement(user: User, problemId: number, now: number, slug?: string): Placement | undefined {
    const current = this.#ties(user, problemId, now).filter(
      (each) => each.isContestant && isUnderWay(each, now),
    );
    const tie = current.find((each) => each.slug === slug) ?? current[0];
    return tie && { contestId: tie.id, isSecret: tie.virtualStart === null && isFrozen(tie, now) };
  }

  organises(viewer: User, contestId: number | null): boolean {
    const sql = 'SELECT owner_id AS ownerId FROM contests WHERE id = ?';
    return contestId !== null && isOrganiser(this.#database.one(sql, contestId), viewer);
  }

  /** The latest to start comes first. */
  #ties(viewer: User | undefined, problemId: number, now: number): Tie[] {
    return this.#database.all(
      `SELECT id, slug, owner_id AS ownerId, starts_at AS startsAt, ends_at AS endsAt, freeze_at AS freezeAt,
         is_revealed AS isRevealed, is_unpublished AS isUnpublished, virtual_start AS virtualStart,
         contestants.user_id IS NOT NULL AS isContestant,
         admission = 'open' OR EXISTS (SELECT 1 FROM class_members
           WHERE class_id = contests.class_id AND class_members.user_id = :userId) AS isInvited
       FROM contest_problems JOIN contests ON id = contest_problems.contest_id
         LEFT JOIN contestants ON contestants.contest_id = id AND contestants.user_id = :userId
       WHERE problem_id = :problemId AND starts_at <= :now ORDER BY virtual_start IS NOT NULL, starts_at DESC`,
      { userId: viewer?.id ?? null, problemId, now },
    );
  }
}
