import { UNFROZEN_SUBMISSIONS } from '../../access/index.ts';
import type { Database } from '../../platform/index.ts';
import type { Attempt, Override } from './marks.ts';

/** What marks are worked out from: submissions, extensions and overrides. */
export class MarkStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. */
  attempts(userId: number, problemId: number): (Omit<Attempt, 'share'> & { score: number | null })[] {
    return this.database.all(
      `SELECT id, created_at AS createdAt, iif(status = 'judged', verdict, NULL) AS verdict, score,
         test_set_id AS testSetId
       FROM submissions WHERE ${UNFROZEN_SUBMISSIONS} AND problem_id = ? AND user_id = ? ORDER BY id`,
      problemId,
      userId,
    );
  }

  extension(assignmentId: number, userId: number): number | undefined {
    const sql = 'SELECT due_at AS dueAt FROM extensions WHERE assignment_id = ? AND user_id = ?';
    return this.database.get<{ dueAt: number }>(sql, assignmentId, userId)?.dueAt;
  }

  setExtension(assignmentId: number, userId: number, dueAt: number | undefined): void {
    if (dueAt === undefined)
      this.database.run(
        'DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?',
        assignmentId,
        userId,
      );
    else this.database.run('REPLACE INTO extensions VALUES (?, ?, ?, ?)', assignmentId, userId, dueAt, dueAt);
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
