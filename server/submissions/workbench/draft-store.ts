import type { Database } from '../../platform/index.ts';
import type { Draft } from './draft.ts';

export class DraftStore {
  constructor(private readonly database: Database) {}

  find(userId: number, problemId: number): Draft | undefined {
    const sql = 'SELECT draft_json AS json FROM drafts WHERE user_id = ? AND problem_id = ?';
    const row = this.database.get<{ json: string }>(sql, userId, problemId);
    return row && JSON.parse(row.json);
  }

  /** An unchanged draft is not written again, which spares a Run the wait for the disk. */
  save(userId: number, problemId: number, draft: Draft): void {
    this.database.run(
      `INSERT INTO drafts (user_id, problem_id, draft_json) VALUES (:userId, :problemId, :json)
       ON CONFLICT DO UPDATE SET draft_json = :json WHERE draft_json <> :json`,
      { userId, problemId, json: JSON.stringify(draft) },
    );
  }
}
