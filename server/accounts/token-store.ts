import { type Database, hashToken, type User } from '../platform/index.ts';

export interface ListedToken {
  id: number;
  label: string;
  createdAt: number;
  usedAt: number | null;
}

export class TokenStore {
  constructor(private readonly database: Database) {}

  add(userId: number, token: string, label: string): void {
    const sql = 'INSERT INTO api_tokens (user_id, token_hash, label, created_at) VALUES (?, ?, ?, ?)';
    this.database.run(sql, userId, hashToken(token), label, Date.now());
  }

  /** Newest first. */
  list(userId: number): ListedToken[] {
    const sql = `SELECT id, label, created_at AS createdAt, used_at AS usedAt FROM api_tokens
      WHERE user_id = ? ORDER BY id DESC`;
    return this.database.all(sql, userId);
  }

  findUser(token: string): (User & Pick<ListedToken, 'usedAt'>) | undefined {
    const sql = `SELECT users.id, username, role, used_at AS usedAt FROM api_tokens JOIN users ON users.id = user_id
      WHERE token_hash = ? AND block_reason IS NULL AND NOT is_deleted`;
    return this.database.get(sql, hashToken(token));
  }

  markUsed(token: string): void {
    this.database.run('UPDATE api_tokens SET used_at = ? WHERE token_hash = ?', Date.now(), hashToken(token));
  }

  remove(userId: number, id: number): boolean {
    return this.database.run('DELETE FROM api_tokens WHERE user_id = ? AND id = ?', userId, id) > 0;
  }
}
