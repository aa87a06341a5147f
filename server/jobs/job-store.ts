import { createToken, type Database, type User } from '../platform/index.ts';
import type { Job, Origin } from './job.ts';

const LIFETIME_MS = 12 * 3_600_000;
const MAX_ENDED_PER_OWNER = 100;

type Row = Omit<Job, 'isApplied' | 'progress' | 'failure'> & {
  isApplied: number;
  progress: string;
  failure: string | null;
};

type NewJob = Pick<Job, 'kind' | 'ownerId'> & { subject: string; priority: number; upload?: string };

export class JobStore {
  constructor(private readonly database: Database) {}

  add(job: NewJob, input: unknown): Job {
    const id = createToken();
    this.database.run(
      `INSERT INTO jobs (id, kind, owner_id, subject, priority, state, created_at, upload, progress_json, input_json)
       VALUES (:id, :kind, :ownerId, :subject, :priority, 'queued', :now, :upload,
         '{"stage":"waiting","done":0,"total":0}', :input)`,
      { ...job, id, now: Date.now(), input: JSON.stringify(input) },
    );
    return this.find(id)!;
  }

  find(id: string): Job | undefined {
    return this.#select('id = ?', id)[0];
  }

  /** Newest first. */
  about(subject: string): Job[] {
    return this.#select('subject = ? ORDER BY number DESC', subject);
  }

  /** In the order in which they are to run. */
  unfinished(): Job[] {
    return this.#select("state IN ('queued', 'running') ORDER BY priority, number");
  }

  openOfKind(kind: string): Job[] {
    return this.#select("state IN ('queued', 'running', 'review') AND kind = ?", kind);
  }

  countUnfinished(kind: string, ownerId: number): number {
    // Grants nothing: it counts for a limit.
    const sql =
      "SELECT count(*) AS total FROM jobs WHERE state IN ('queued', 'running') AND kind = ? AND owner_id = ?";
    return this.database.one<{ total: number }>(sql, kind, ownerId).total;
  }

  /** As they are now, which may not be as they were when they started it. */
  owner({ ownerId }: Job): User {
    return this.database.one('SELECT id, username, role FROM users WHERE id = ?', ownerId);
  }

  read({ id }: Job, column: 'input_json' | 'result_json' | 'origin'): unknown {
    const row = this.database.get<{ json: string | null }>(
      `SELECT ${column} AS json FROM jobs WHERE id = ?`,
      id,
    );
    return row?.json ? JSON.parse(row.json) : undefined;
  }

  setOrigin({ id }: Job, origin: Origin): void {
    this.database.run('UPDATE jobs SET origin = ? WHERE id = ?', JSON.stringify(origin), id);
  }

  setResult({ id }: Job, result: unknown): void {
    this.database.run('UPDATE jobs SET result_json = ? WHERE id = ?', JSON.stringify(result), id);
  }

  /** A job that failed or was cancelled loses its result, and with it its hold on files. */
  update(job: Job): void {
    this.database.run(
      `UPDATE jobs SET state = :state, attempt = :attempt, is_applied = :isApplied, progress_json = :progress,
         failure_json = :failure, expires_at = iif(:state IN ('queued', 'running'), NULL, :expiresAt),
         result_json = iif(:state IN ('failed', 'cancelled'), NULL, result_json)
       WHERE id = :id`,
      {
        ...job,
        isApplied: Number(job.isApplied),
        progress: JSON.stringify(job.progress),
        failure: JSON.stringify(job.failure),
        expiresAt: Date.now() + LIFETIME_MS,
      },
    );
  }

  removeExpired(): void {
    this.database.run('DELETE FROM jobs WHERE expires_at <= ?', Date.now());
  }

  removeSurplus(ownerId: number): void {
    this.database.run(
      // Grants nothing: each owner keeps their latest.
      `DELETE FROM jobs WHERE number IN (SELECT number FROM jobs
         WHERE owner_id = ? AND state IN ('done', 'failed', 'cancelled') ORDER BY number DESC LIMIT -1 OFFSET ?)`,
      ownerId,
      MAX_ENDED_PER_OWNER,
    );
  }

  #select(condition: string, ...values: unknown[]): Job[] {
    const rows = this.database.all<Row>(
      `SELECT id, kind, owner_id AS ownerId, state, attempt, is_applied AS isApplied, created_at AS createdAt, upload,
         progress_json AS progress, failure_json AS failure
       FROM jobs WHERE (expires_at IS NULL OR expires_at > ?) AND ${condition}`,
      Date.now(),
      ...values,
    );
    return rows.map(({ isApplied, progress, failure, ...row }) => ({
      ...row,
      isApplied: isApplied === 1,
      progress: JSON.parse(progress),
      failure: failure ? JSON.parse(failure) : undefined,
    }));
  }
}
