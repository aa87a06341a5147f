import type { Database } from '../../platform/index.ts';

/** Who has asked to see an editorial without solving its problem. */
export class RevealStore {
  constructor(private readonly database: Database) {}

  add(userId: number, problemId: number): void {
    this.database.run(
      'INSERT INTO editorial_reveals (user_id, problem_id, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
      [userId, problemId, Date.now()],
    );
  }
}
