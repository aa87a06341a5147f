import { createToken, type Database, hashToken } from '../../platform/index.ts';
import type { Draft } from './draft.ts';

const LIFETIME_MS = 60 * 60_000;
/** Anyone may write here, so the table must not grow without end. */
const MAX_HELD = 1000;

/**
 * Code that waits for its author to log in. The token travels in the login page's address and not in a
 * cookie, so the next person to log in on the same PC does not inherit it.
 */
export class HeldSourceStore {
  constructor(private readonly database: Database) {}

  add(draft: Draft): string {
    const token = createToken();
    this.database.transaction(() => {
      const { id } = this.database.one<{ id: number }>(
        'INSERT INTO held_sources (token_hash, expires_at, draft_json) VALUES (?, ?, ?) RETURNING id',
        [hashToken(token), Date.now() + LIFETIME_MS, JSON.stringify(draft)],
      );
      this.database.run(
        'DELETE FROM held_sources WHERE expires_at <= ? OR id <= ?',
        Date.now(),
        id - MAX_HELD,
      );
    });
    return token;
  }

  /** The first user to ask becomes the owner, and can ask again after a reload. */
  claim(token: string, userId: number): Draft | undefined {
    const row = this.database.get<{ json: string }>(
      `UPDATE held_sources SET user_id = :userId
       WHERE token_hash = :tokenHash AND expires_at > :now AND coalesce(user_id, :userId) = :userId
       RETURNING draft_json AS json`,
      { userId, tokenHash: hashToken(token), now: Date.now() },
    );
    return row && JSON.parse(row.json);
  }
}
