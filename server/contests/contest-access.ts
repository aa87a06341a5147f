import type { User } from '../platform/user.ts';
import type { Database } from '../platform/database/database.ts';
import { type Contest, isFrozen, isOrganiser, phaseOf, spanOf } from './contest.ts';

/** A contest that has started, as it concerns one of its problems and one viewer. */
type Tie = Pick<Contest, 'id' | 'slug' | 'ownerId' | 'startsAt' | 'endsAt' | 'freezeAt' | 'isRevealed'> & {
  isUnpublished: number;
  isOrganisersOwn: number;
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
  isFrozen: boolean;
}

function isUnderWay(tie: Tie, now: number): boolean {
  return phaseOf(spanOf(tie, tie.virtualStart), now) === 'running';
}

function isTakingPart(tie: Tie, now: number): boolean {
  return tie.isContestant === 1 && isUnderWay(tie, now);
}

/** An organiser may hide a problem of their own after adding it. When another's is hidden, it is hidden here too. */
function lendsNow({ isUnpublished, isOrganisersOwn, virtualStart }: Tie): boolean {
  return Boolean(isUnpublished || (isOrganisersOwn && virtualStart === null));
}

/** What the rest of the site needs to know of contests. */
export class ContestAccess {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  stance(viewer: User | undefined, problemId: number, now: number): ContestStance {
    const ties = this.#ties(viewer, problemId, now);
    const current = ties.find((tie) => isTakingPart(tie, now));
    const isLent = (tie: Tie): boolean =>
      isOrganiser(tie, viewer) || (now >= tie.endsAt && Boolean(tie.isContestant || tie.isInvited));
    return {
      isReadable: ties.some(
        (tie) => (tie.isUnpublished && isLent(tie)) || (isTakingPart(tie, now) && lendsNow(tie)),
      ),
      isEmbargoed: ties.some((tie) => isUnderWay(tie, now) && !isOrganiser(tie, viewer)),
      currentSlug: current?.slug,
    };
  }

  /** A contestant's submission counts by whatever route it comes, or the other routes would give free tries. */
  placement(user: User, problemId: number, now: number, slug?: string): Placement | undefined {
    const current = this.#ties(user, problemId, now).filter((each) => isTakingPart(each, now));
    const tie = current.find((each) => each.slug === slug) ?? current[0];
    return tie && { contestId: tie.id, isFrozen: tie.virtualStart === null && isFrozen(tie, now) };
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
         EXISTS (SELECT 1 FROM users, problems WHERE users.id = contests.owner_id AND problems.id = :problemId
           AND (role = 'admin' OR problems.owner_id = users.id)) AS isOrganisersOwn,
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
