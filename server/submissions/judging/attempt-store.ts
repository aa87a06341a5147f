import type { Database } from '../../platform/index.ts';
import { type Counted, recount, RETURNING_COUNTED } from '../recount.ts';
import type { Attempt, Outcome, ResultDetails } from '../submission.ts';
import { type PackedResult, packResult } from './result-codec.ts';

export interface JudgedSubmission extends Pick<Outcome, 'verdict' | 'score'> {
  id: number;
  username: string;
  attempt: number;
}

export interface Claim extends Attempt {
  createdAt: number;
}

const HOLDS_LEASE = "id = :submissionId AND attempt = :number AND status = 'judging'";
/** Into the round being served, as it has waited for its turn once. */
const REQUEUE = `UPDATE submissions SET status = 'queued', lease_expires_at = NULL,
  round = coalesce((SELECT min(round) FROM submissions WHERE status = 'queued'), 0)`;

/** The queue itself: rows that go from `queued` to `judging` under a lease, and then to `judged`. */
export class AttemptStore {
  constructor(private readonly database: Database) {}

  /** Starts an attempt at the submission whose turn it is, on its problem's current tests. */
  claim(leaseExpiresAt: number, passedOverUserIds: number[] = []): Claim | undefined {
    const next = this.database.get<{ id: number }>(
      `SELECT id FROM submissions WHERE status = 'queued'
         AND user_id NOT IN (SELECT value FROM json_each(?)) ORDER BY round, id LIMIT 1`,
      JSON.stringify(passedOverUserIds),
    );
    if (!next) return undefined;
    // A start puts every claimed submission back in the queue, so a claim need not outlive a power cut.
    return this.database.withoutSync(() =>
      this.database.get<Claim>(
        `UPDATE submissions SET status = 'judging', attempt = attempt + 1, lease_expires_at = ?,
           test_set_id = (SELECT test_set_id FROM problems WHERE id = problem_id)
         WHERE id = ? AND status = 'queued'
         RETURNING id AS submissionId, attempt AS number, user_id AS userId, test_set_id AS testSetId,
           created_at AS createdAt`,
        leaseExpiresAt,
        next.id,
      ),
    );
  }

  /** Of a queued submission, from 1. */
  place(submissionId: number): number {
    const sql = `SELECT (SELECT count(*) FROM submissions WHERE status = 'queued' AND round < own.round)
        + (SELECT count(*) FROM submissions WHERE status = 'queued' AND round = own.round AND id <= own.id) AS count
      FROM submissions AS own WHERE id = ?`;
    return this.database.one<{ count: number }>(sql, submissionId).count;
  }

  countQueued(): number {
    const sql = "SELECT count(*) AS count FROM submissions WHERE status = 'queued'";
    return this.database.one<{ count: number }>(sql).count;
  }

  /** When the submission that has waited longest was sent. */
  oldestQueuedAt(): number | undefined {
    const sql = `SELECT created_at AS createdAt FROM submissions
      WHERE id = (SELECT min(id) FROM submissions INDEXED BY queued_submissions WHERE status = 'queued')`;
    return this.database.get<{ createdAt: number }>(sql)?.createdAt;
  }

  renew(attempts: Attempt[], leaseExpiresAt: number): void {
    const sql = `UPDATE submissions SET lease_expires_at = :leaseExpiresAt WHERE ${HOLDS_LEASE}`;
    this.database.transaction(() => {
      for (const attempt of attempts) this.database.run(sql, { ...attempt, leaseExpiresAt });
    });
  }

  /** Puts back every submission whose lease ends by `time`. */
  requeueExpired(time: number): void {
    this.database.run(`${REQUEUE} WHERE status = 'judging' AND lease_expires_at <= ?`, time);
  }

  requeue(attempt: Attempt): void {
    this.database.run(`${REQUEUE} WHERE ${HOLDS_LEASE}`, attempt);
  }

  /** Returns false, and stores nothing, when the attempt has been superseded or has finished before. */
  finish(attempt: Attempt, result: Outcome & ResultDetails): boolean {
    return this.#store(HOLDS_LEASE, attempt, packResult(result));
  }

  listJudged(problemId: number, submissionId?: number): JudgedSubmission[] {
    return this.database.all(
      `SELECT submissions.id, username, attempt, verdict, score FROM submissions JOIN users ON users.id = user_id
       WHERE problem_id = :problemId AND status = 'judged' AND (:submissionId IS NULL OR submissions.id = :submissionId)`,
      { problemId, submissionId },
    );
  }

  /** Stores a later result. It returns false, and stores nothing, when another has come since `judged` was read. */
  supersede(judged: JudgedSubmission, testSetId: number, result: PackedResult): boolean {
    const condition = "id = :submissionId AND attempt = :number - 1 AND status = 'judged'";
    return this.#store(condition, { submissionId: judged.id, number: judged.attempt + 1, testSetId }, result);
  }

  #store(condition: string, attempt: Omit<Attempt, 'userId'>, result: PackedResult): boolean {
    const values = { ...attempt, ...result, now: Date.now() };
    return this.database.transaction(() => {
      const changed = this.database.all<Counted>(
        `UPDATE submissions SET status = 'judged', lease_expires_at = NULL, attempt = :number, test_set_id = :testSetId,
           verdict = :verdict, score = :score, time_ms = :timeMs, memory_kib = :memoryKib,
           subtask_scores_json = :subtaskScoresJson
         WHERE ${condition} ${RETURNING_COUNTED}`,
        values,
      );
      if (changed.length === 0) return false;
      recount(this.database, changed);
      this.database.run(
        `INSERT INTO results (submission_id, attempt, test_set_id, verdict, score, judged_at, details)
         VALUES (:submissionId, :number, :testSetId, :verdict, :score, :now, :details)`,
        values,
      );
      return true;
    });
  }
}
