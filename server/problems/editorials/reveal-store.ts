import type { Database } from '../../platform/database/database.ts';

/** Who has asked to see an editorial without solving its problem. */
export class RevealStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  add(userId: number, problemId: number): void {
    this.#database.run(
      'INSERT INTO editorial_reveals (user_id, problem_id, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
      [userId, problemId, Date.now()],
    );
  }
}
