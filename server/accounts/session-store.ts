import { createToken, type Database, hashToken, type User } from '../platform/index.ts';

export class SessionStore {
  constructor(private readonly database: Database) {}

  /** Returns the new session's token. */
  add(userId: number, lifetimeMs: number): string {
    const token = createToken();
    this.database.transaction(() => {
      this.database.run('DELETE FROM sessions WHERE expires_at <= ?', Date.now());
      this.database.run(
        'INSERT INTO sessions (token_hash, user_id, expires_at) VALUES (?, ?, ?)',
        hashToken(token),
        userId,
        Date.now() + lifetimeMs,
      );
    });
    return token;
  }

  findUser(token: string): User | undefined {
    return this.database.get(
      `SELECT id, username, role FROM sessions JOIN users ON users.id = user_id
       WHERE token_hash = ? AND expires_at > ? AND block_reason IS NULL AND NOT is_deleted`,
      hashToken(token),
      Date.now(),
    );
  }

  remove(token: string): void {
    this.database.run('DELETE FROM sessions WHERE token_hash = ?', hashToken(token));
  }
}
