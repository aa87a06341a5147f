import { type Database, startOfMinute, type User } from '../platform/index.ts';
import { isFrozen, phaseOf, type Span, spanOf } from './contest-clock.ts';
import type {
  AccountFacts,
  Actor,
  ClassFacts,
  ContestEntryFacts,
  ContestFacts,
  HomeworkFacts,
  JobFacts,
  ProblemFacts,
  SubmissionFacts,
} from './relations.ts';
import {
  EXTENSION_CLOSES_AT,
  IN_OTHERS_CONTEST,
  OWNS_CONTEST,
  READABLE_WORK,
  scopeValues,
  SUPERVISED_VERDICTS,
  TEACHES_AUTHOR,
} from './scopes.ts';

/** SQLite has no booleans. */
type Flags<Name extends string> = Record<Name, number | null>;

type ContestRow = Span &
  Pick<ContestFacts, 'id' | 'slug' | 'admission'> &
  Flags<'isOwner' | 'isOwnedByAdmin' | 'isClassMember' | 'isContestant' | 'hasSubmitted' | 'isRevealed'> &
  Record<'freezeAt' | 'virtualStart', number | null>;

interface ProblemRow {
  id: number;
  ownerId: number | null;
  isPublic: boolean | number;
  isDeleted: boolean | number;
}

const CONTEST_COLUMNS = `contests.id, contests.slug, admission, starts_at AS startsAt, ends_at AS endsAt,
  freeze_at AS freezeAt, is_revealed AS isRevealed, virtual_start AS virtualStart,
  contests.owner_id = :actorId AS isOwner, owner.role = 'admin' AS isOwnedByAdmin,
  contestants.user_id IS NOT NULL AS isContestant,
  EXISTS (SELECT 1 FROM submissions INDEXED BY contest_submissions
    WHERE submissions.contest_id = contests.id AND submissions.user_id = :actorId) AS hasSubmitted,
  EXISTS (SELECT 1 FROM class_members
    WHERE class_id = contests.class_id AND class_members.user_id = :actorId) AS isClassMember`;

const CONTEST_JOINS = `CROSS JOIN users AS owner ON owner.id = contests.owner_id
  LEFT JOIN contestants ON contestants.contest_id = contests.id AND contestants.user_id = :actorId`;

function toContestFacts(row: ContestRow, now: number): ContestFacts {
  return {
    id: row.id,
    slug: row.slug,
    admission: row.admission,
    isOwner: Boolean(row.isOwner),
    isOwnedByAdmin: Boolean(row.isOwnedByAdmin),
    isClassMember: Boolean(row.isClassMember),
    isContestant: Boolean(row.isContestant),
    hasSubmitted: Boolean(row.hasSubmitted),
    phase: phaseOf(row, now),
    virtualPhase: row.virtualStart === null ? undefined : phaseOf(spanOf(row, row.virtualStart), now),
    isFrozen: isFrozen({ freezeAt: row.freezeAt, isRevealed: Boolean(row.isRevealed) }, now),
  };
}

const SUBMISSION_SCOPES = { 'submission.verdict': SUPERVISED_VERDICTS, 'submission.output': READABLE_WORK };

function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= load());
}

/**
 * Reads how an actor stands to things, with SQL of its own, so that problems need not import contests and classes.
 * A fact that costs a query is read when a rule first asks for it. Facts are for one moment: do not keep them.
 */
export class Facts {
  constructor(private readonly database: Database) {}

  problem(actor: Actor, { id, ownerId, isPublic, isDeleted }: ProblemRow, now = Date.now()): ProblemFacts {
    const values = { actorId: actor?.id ?? 0, problemId: id, now };
    const exists = (query: string): (() => boolean) =>
      once(() => actor !== undefined && this.database.get(query, values) !== undefined);
    const contests = once(() => this.#contestEntries(values));
    const homework = once(() => this.#homework(values));
    const hasSolved = exists(`SELECT 1 FROM submissions INDEXED BY accepted_by_length
      WHERE problem_id = :problemId AND user_id = :actorId AND verdict = 'AC' LIMIT 1`);
    const hasAsked = exists(
      'SELECT 1 FROM editorial_reveals WHERE user_id = :actorId AND problem_id = :problemId',
    );
    return {
      isPublic: Boolean(isPublic),
      isDeleted: Boolean(isDeleted),
      isOwner: ownerId === actor?.id,
      get contests() {
        return contests();
      },
      get homework() {
        return homework();
      },
      get hasSolved() {
        return hasSolved();
      },
      get hasAskedForEditorial() {
        return hasAsked();
      },
    };
  }

  problemNamed(actor: Actor, slug: string): ProblemFacts | undefined {
    const sql = `SELECT id, owner_id AS ownerId, is_public AS isPublic, deleted_at IS NOT NULL AS isDeleted
      FROM problems WHERE slug = ?`;
    const row = this.database.get<ProblemRow>(sql, slug);
    return row && this.problem(actor, row);
  }

  /** `problem` is of the same actor. */
  submission(actor: Actor, id: number, problem: ProblemFacts): SubmissionFacts {
    const row = this.database.one<Flags<Exclude<keyof SubmissionFacts, 'problem'>>>(
      `SELECT user_id = :actorId AS isAuthor, is_shared AND status = 'judged' AND verdict = 'AC' AS isShared,
         is_frozen AS isFrozen, :isTeacher AND ${OWNS_CONTEST} AS ownsContest,
         :isTeacher AND ${TEACHES_AUTHOR} AS teachesAuthor, ${IN_OTHERS_CONTEST} AS isInOthersContest
       FROM submissions WHERE id = :id`,
      { ...scopeValues(actor), id },
    );
    return {
      problem,
      isAuthor: Boolean(row.isAuthor),
      isShared: Boolean(row.isShared),
      isFrozen: Boolean(row.isFrozen),
      ownsContest: Boolean(row.ownsContest),
      teachesAuthor: Boolean(row.teachesAuthor),
      isInOthersContest: Boolean(row.isInOthersContest),
    };
  }

  /** Of these submissions, to a problem that the actor manages or has set, those on which the action is allowed. */
  submissionsOpenTo<Item extends { id: number }>(
    actor: User,
    action: keyof typeof SUBMISSION_SCOPES,
    items: Item[],
  ): Item[] {
    const rows = this.database.all<{ id: number }>(
      `SELECT id FROM submissions WHERE id IN (SELECT value FROM json_each(:ids)) AND ${SUBMISSION_SCOPES[action]}`,
      { ...scopeValues(actor), ids: JSON.stringify(items.map(({ id }) => id)) },
    );
    const open = new Set(rows.map(({ id }) => id));
    return items.filter(({ id }) => open.has(id));
  }

  contestNamed(actor: Actor, slug: string, now = Date.now()): ContestFacts | undefined {
    const sql = `SELECT ${CONTEST_COLUMNS} FROM contests ${CONTEST_JOINS} WHERE slug = :slug`;
    const row = this.database.get<ContestRow>(sql, { actorId: actor?.id ?? 0, slug });
    return row && toContestFacts(row, now);
  }

  schoolClass(actor: User, { id, teacherId }: { id: number; teacherId: number }): ClassFacts {
    const sql = 'SELECT 1 FROM class_members WHERE class_id = ? AND user_id = ?';
    return {
      isTeacher: teacherId === actor.id,
      isMember: this.database.get(sql, id, actor.id) !== undefined,
    };
  }

  account(actor: User, { id, role }: User): AccountFacts {
    const sql = 'SELECT teacher_id AS id FROM roster_accounts WHERE user_id = ?';
    const maker = this.database.get<{ id: number }>(sql, id);
    return { role, isFromRoster: maker !== undefined, isMaker: maker?.id === actor.id };
  }

  job(actor: User, { ownerId }: { ownerId: number }, isPrivate: boolean): JobFacts {
    return { isOwner: ownerId === actor.id, isPrivate };
  }

  #contestEntries(values: { now: number }): ContestEntryFacts[] {
    const rows = this.database.all<ContestRow & Flags<'isUnpublished' | 'isOwnersProblem'>>(
      `SELECT ${CONTEST_COLUMNS}, is_unpublished AS isUnpublished,
         owner.role = 'admin' OR owner.id IS (SELECT owner_id FROM problems WHERE id = :problemId) AS isOwnersProblem
       FROM contest_problems CROSS JOIN contests ON contests.id = contest_problems.contest_id ${CONTEST_JOINS}
       WHERE problem_id = :problemId AND starts_at <= :now ORDER BY virtual_start IS NOT NULL, starts_at DESC`,
      values,
    );
    return rows.map((row) => ({
      ...toContestFacts(row, values.now),
      isUnpublished: Boolean(row.isUnpublished),
      isOwnersProblem: Boolean(row.isOwnersProblem),
    }));
  }

  #homework(values: { now: number }): HomeworkFacts {
    const row = this.database.one<Flags<keyof HomeworkFacts>>(
      `SELECT max(is_lent) AS isLent, max(archived_at IS NULL AND (assignments.closes_at >= :minute OR EXISTS (
         SELECT 1 FROM extensions JOIN class_members AS classmate USING (user_id)
         WHERE extensions.assignment_id = assignments.id AND classmate.class_id = classes.id
           AND ${EXTENSION_CLOSES_AT} >= :minute))) AS isOpen
       FROM class_members AS member
       CROSS JOIN classes ON classes.id = member.class_id
       CROSS JOIN assignments ON assignments.class_id = classes.id
       CROSS JOIN assignment_problems AS given ON given.assignment_id = assignments.id
       WHERE member.user_id = :actorId AND given.problem_id = :problemId AND starts_at <= :now`,
      { ...values, minute: startOfMinute(values.now) },
    );
    return { isLent: Boolean(row.isLent), isOpen: Boolean(row.isOpen) };
  }
}
