import type { SourceLanguage } from '../../../judge/index.ts';
import { UNFROZEN_SUBMISSIONS } from '../../access/index.ts';
import type { Database } from '../../platform/index.ts';
import type { Extension } from '../assignments/assignment.ts';
import type { Attempt, Override } from './marks.ts';

export type StoredAttempt = Omit<Attempt, 'share'> & { score: number | null; language: SourceLanguage };

const OWN_WORK = 'problem_id = :problemId AND user_id = :userId AND created_at <= :sentBy';

/** The latest result by `:judgedBy`. What had none by then, or only a judge error, gets the first that came after. */
const RESULT_THEN = `(SELECT attempt FROM results WHERE submission_id = submissions.id
  ORDER BY verdict = 'JE', judged_at > :judgedBy, iif(judged_at > :judgedBy, attempt, -attempt) LIMIT 1)`;

/** What marks are worked out from: submissions, extensions and overrides. */
export class MarkStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. Of a frozen one, nothing is read but when and in which language it was sent. */
  attempts(userId: number, problemId: number, sentBy: number, judgedBy: number | null): StoredAttempt[] {
    const values = { userId, problemId, sentBy, judgedBy };
    const open = this.database.all<StoredAttempt>(
      judgedBy === null
        ? `SELECT id, created_at AS createdAt, language, iif(status = 'judged', verdict, NULL) AS verdict, score,
             test_set_id AS testSetId
           FROM submissions WHERE ${UNFROZEN_SUBMISSIONS} AND ${OWN_WORK}`
        : `SELECT id, created_at AS createdAt, language, results.verdict, results.score,
             results.test_set_id AS testSetId
           FROM submissions LEFT JOIN results ON submission_id = id AND results.attempt = ${RESULT_THEN}
           WHERE ${UNFROZEN_SUBMISSIONS} AND ${OWN_WORK}`,
      values,
    );
    const frozen = this.database.all<Pick<StoredAttempt, 'id' | 'createdAt' | 'language'>>(
      `SELECT id, created_at AS createdAt, language FROM submissions WHERE NOT ${UNFROZEN_SUBMISSIONS} AND ${OWN_WORK}`,
      values,
    );
    const hidden = { verdict: null, score: null, testSetId: null, isFrozen: true };
    return [...open, ...frozen.map((sent) => ({ ...sent, ...hidden }))].sort((a, b) => a.id - b.id);
  }

  extension(assignmentId: number, userId: number): Extension | undefined {
    const sql =
      'SELECT due_at AS dueAt, closes_at AS closesAt FROM extensions WHERE assignment_id = ? AND user_id = ?';
    return this.database.get(sql, assignmentId, userId);
  }

  setExtension(assignmentId: number, userId: number, extension: Extension | undefined): void {
    const key = [assignmentId, userId];
    if (extension)
      this.database.run(
        'REPLACE INTO extensions VALUES (?, ?, ?, ?)',
        key,
        extension.dueAt,
        extension.closesAt,
      );
    else this.database.run('DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?', key);
  }

  /** By problem id. */
  overrides(assignmentId: number, userId: number): Map<number, Override> {
    const sql =
      'SELECT problem_id AS id, mark, comment FROM mark_overrides WHERE assignment_id = ? AND user_id = ?';
    const rows = this.database.all<Override & { id: number }>(sql, assignmentId, userId);
    return new Map(rows.map(({ id, ...override }) => [id, override]));
  }

  setOverride(assignmentId: number, userId: number, problemId: number, override: Override | undefined): void {
    const cell = [assignmentId, userId, problemId];
    if (override)
      this.database.run(
        'REPLACE INTO mark_overrides VALUES (?, ?, ?, ?, ?)',
        cell,
        override.mark,
        override.comment,
      );
    else
      this.database.run(
        'DELETE FROM mark_overrides WHERE assignment_id = ? AND user_id = ? AND problem_id = ?',
        cell,
      );
  }
}
