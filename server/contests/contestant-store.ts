import type { Verdict } from '../../judge/index.ts';
import { COMPETING_SUBMISSIONS } from '../access/index.ts';
import { type Database, type Paged, paged } from '../platform/index.ts';
import { type Counted, markContestantChanged, recount, RETURNING_COUNTED } from '../submissions/index.ts';
import type { Contestant } from './contest.ts';

export interface NamedContestant extends Contestant {
  userId: number;
  username: string;
}

export interface ChangedContestant extends NamedContestant {
  /** The contest's revision at their latest change. */
  revision: number;
}

export type ChangePosition = Pick<ChangedContestant, 'revision' | 'userId'>;

export interface ContestSubmission {
  id: number;
  problemId: number;
  createdAt: number;
  verdict: Verdict | null;
  score: number | null;
  subtaskScoresJson: string | null;
  testSetId: number | null;
  bytes: number;
  isFrozen: number;
}

export interface ListedSubmission extends Pick<
  ContestSubmission,
  'id' | 'problemId' | 'createdAt' | 'verdict' | 'score'
> {
  username: string;
}

const CHANGES_A_QUERY = 50;

const SELECT_CONTESTANTS = `
  SELECT user_id AS userId, username, virtual_start AS virtualStart, is_official AS isOfficial,
    is_disqualified AS isDisqualified, revision
  FROM contestants JOIN users ON users.id = user_id`;

function toContestant(row: ChangedContestant): ChangedContestant {
  return { ...row, isOfficial: Boolean(row.isOfficial), isDisqualified: Boolean(row.isDisqualified) };
}

/** Who takes part in a contest, and what they have sent. */
export class ContestantStore {
  constructor(private readonly database: Database) {}

  find(contestId: number, userId: number): ChangedContestant | undefined {
    const sql = `${SELECT_CONTESTANTS} WHERE contest_id = ? AND user_id = ?`;
    const row = this.database.get<ChangedContestant>(sql, contestId, userId);
    return row && toContestant(row);
  }

  count(contestId: number): number {
    const sql = 'SELECT count(*) AS total FROM contestants WHERE contest_id = ?';
    return this.database.one<{ total: number }>(sql, contestId).total;
  }

  /** In the order of their latest changes. It reads a few at a time, so a caller may stop anywhere. */
  *changedAfter(contestId: number, start: ChangePosition): Generator<ChangedContestant> {
    const sql = `${SELECT_CONTESTANTS} WHERE contest_id = ? AND (revision, user_id) > (?, ?)
      ORDER BY revision, user_id LIMIT ${CHANGES_A_QUERY}`;
    for (let last: ChangePosition | undefined = start; last;) {
      const rows: ChangedContestant[] = this.database.all(sql, contestId, last.revision, last.userId);
      yield* rows.map(toContestant);
      last = rows[CHANGES_A_QUERY - 1];
    }
  }

  /** Of those who have a place in the real contest. */
  withJudgeErrors(contestId: number): ChangedContestant[] {
    const sql = `${SELECT_CONTESTANTS} WHERE contest_id = :contestId AND virtual_start IS NULL AND NOT is_disqualified
      AND user_id IN (SELECT user_id FROM submissions INDEXED BY judge_errors
        WHERE verdict = 'JE' AND contest_id = :contestId)`;
    return this.database.all<ChangedContestant>(sql, { contestId }).map(toContestant);
  }

  /** A contestant who has a frozen submission. */
  anyFrozen(contestId: number): number | undefined {
    const sql = `SELECT user_id AS id FROM submissions INDEXED BY frozen_submissions
      WHERE contest_id = ? AND is_frozen LIMIT 1`;
    return this.database.get<{ id: number }>(sql, contestId)?.id;
  }

  listIds(contestId: number): number[] {
    const sql = 'SELECT json_group_array(user_id) AS json FROM contestants WHERE contest_id = ?';
    return JSON.parse(this.database.one<{ json: string }>(sql, contestId).json);
  }

  listDisqualified(contestId: number): NamedContestant[] {
    const sql = `${SELECT_CONTESTANTS} WHERE contest_id = ? AND is_disqualified ORDER BY username`;
    return this.database.all<ChangedContestant>(sql, contestId).map(toContestant);
  }

  add(contestId: number, userId: number, virtualStart: number | null): void {
    this.#change(
      contestId,
      userId,
      `INSERT INTO contestants (virtual_start, is_official, joined_at, contest_id, user_id) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET virtual_start = excluded.virtual_start,
         is_official = is_official OR excluded.is_official`,
      [virtualStart, Number(virtualStart === null), Date.now()],
    );
  }

  /** Those of the real contest whose virtual run began before `time`. */
  listVirtualBefore(contestId: number, time: number): number[] {
    const sql =
      'SELECT user_id AS id FROM contestants WHERE contest_id = ? AND is_official AND virtual_start < ?';
    return this.database.all<{ id: number }>(sql, contestId, time).map(({ id }) => id);
  }

  /** What they sent in their virtual run now counts by the contest's own clock. Call it in a transaction. */
  endVirtualRun(contestId: number, userId: number): void {
    this.add(contestId, userId, null);
    // A virtual run takes solutions to one's own problems, and the real contest does not.
    this.database.run(
      `UPDATE submissions SET contest_id = NULL
       WHERE contest_id = :contestId AND user_id = :userId AND NOT ${COMPETING_SUBMISSIONS}`,
      { contestId, userId },
    );
  }

  setDisqualified(contestId: number, userId: number, isDisqualified: boolean): void {
    const sql = 'UPDATE contestants SET is_disqualified = ? WHERE contest_id = ? AND user_id = ?';
    this.#change(contestId, userId, sql, [Number(isDisqualified)]);
  }

  /** In the order of receipt. */
  submissionsOf(contestId: number, userId: number): ContestSubmission[] {
    return this.database.all(
      `SELECT id, problem_id AS problemId, created_at AS createdAt, verdict, score,
         subtask_scores_json AS subtaskScoresJson, test_set_id AS testSetId, source_bytes AS bytes,
         is_frozen AS isFrozen
       FROM submissions INDEXED BY contest_submissions WHERE contest_id = ? AND user_id = ? ORDER BY created_at, id`,
      [contestId, userId],
    );
  }

  /** Newest first. Without a user, everyone's. */
  listSubmissions(
    contestId: number,
    userId: number | null,
    size: number,
    wanted?: number,
  ): Paged<ListedSubmission> {
    const condition = `contest_id = :contestId ${userId ? 'AND user_id = :userId' : ''}`;
    const { total, ...ends } = this.database.one<{ total: number; firstId: number; lastId: number }>(
      `SELECT count(*) AS total, min(id) AS firstId, max(id) AS lastId
       FROM submissions INDEXED BY contest_submissions WHERE ${condition}`,
      { contestId, userId },
    );
    // The index is in the order of users, so everyone's would have to be sorted.
    const way = userId ? 'INDEXED BY contest_submissions' : 'NOT INDEXED';
    return paged({ total, size, wanted }, (slice) =>
      this.database.all(
        `SELECT submissions.id, username, problem_id AS problemId, submissions.created_at AS createdAt, verdict, score
         FROM submissions JOIN users ON users.id = user_id WHERE submissions.id IN (
           SELECT id FROM submissions ${way} WHERE ${condition} AND id BETWEEN :firstId AND :lastId
           ORDER BY id DESC LIMIT :limit OFFSET :offset)
         ORDER BY submissions.id DESC`,
        { contestId, userId, ...ends, ...slice },
      ),
    );
  }

  /** For a contest that is extended after its end: what the contestant sent in between now counts. */
  adopt(contestId: number, userId: number, problemIds: number[], from: number, until: number): void {
    this.database.run(
      `UPDATE submissions INDEXED BY activity SET contest_id = :contestId
       WHERE user_id = :userId AND contest_id IS NULL AND created_at >= :from AND created_at < :until
         AND problem_id IN (SELECT value FROM json_each(:problemIds)) AND ${COMPETING_SUBMISSIONS}`,
      { contestId, userId, problemIds: JSON.stringify(problemIds), from, until },
    );
  }

  /** Freezes exactly what they sent from `freezeAt` on, or with no time nothing. Call it in a transaction. */
  freezeFrom(contestId: number, userId: number, freezeAt: number | null): void {
    const changed = this.database.all<Counted>(
      `UPDATE submissions INDEXED BY contest_submissions SET is_frozen = NOT is_frozen
       WHERE contest_id = :contestId AND user_id = :userId AND is_frozen <> (
         :freezeAt IS NOT NULL AND created_at >= :freezeAt AND NOT EXISTS (SELECT 1 FROM contestants
           WHERE contest_id = :contestId AND user_id = :userId AND virtual_start IS NOT NULL))
       ${RETURNING_COUNTED}`,
      { contestId, userId, freezeAt },
    );
    recount(this.database, changed);
  }

  /** Returns the id of one of the submissions that it revealed. Call it in a transaction. */
  reveal(contestId: number, userId: number, problemId: number): number | undefined {
    const sql = `UPDATE submissions SET is_frozen = 0
      WHERE contest_id = ? AND user_id = ? AND problem_id = ? AND is_frozen ${RETURNING_COUNTED}, id`;
    const changed = this.database.all<Counted & { id: number }>(sql, contestId, userId, problemId);
    recount(this.database, changed);
    return changed[0]?.id;
  }

  cellOf(submissionId: number): { userId: number; problemId: number } | undefined {
    const sql = 'SELECT user_id AS userId, problem_id AS problemId FROM submissions WHERE id = ?';
    return this.database.get(sql, submissionId);
  }

  #change(contestId: number, userId: number, sql: string, values: unknown[]): void {
    this.database.transaction(() => {
      this.database.run(sql, values, contestId, userId);
      markContestantChanged(this.database, contestId, userId);
    });
  }
}
