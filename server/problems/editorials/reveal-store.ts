import type { Database } from '../../platform/database/database.ts';

/** Who has asked to see an editorial without solving its problem. */
export class RevealStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  has(userId: number, problemId: number): boolean {
    const sql = 'SELECT 1 FROM editorial_reveals WHERE user_id = ? AND problem_id = ?';
    return this.#database.get(sql, userId, problemId) !== undefined;
  }

  add(userId: number, problemId: number): void {
    this.#database.run(
      'INSERT INTO editorial_reveals (user_id, problem_id, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
      [userId, problemId, Date.now()],
    );
  }
}
