import { type Actor, OWN_MESSAGES, scopeValues } from '../access/index.ts';
import type { Database } from '../platform/index.ts';

/** With no question it is an announcement, whose text is the answer. */
export interface Message {
  id: number;
  asker: string | null;
  problemId: number | null;
  question: string | null;
  answer: string | null;
  isPublic: number;
  updatedAt: number;
}

export class MessageStore {
  constructor(private readonly database: Database) {}

  /** Latest first. A public answer does not tell who asked. */
  list(
    contestId: number,
    viewer: Actor,
    { limit, isWaitingFirst }: { limit: number; isWaitingFirst: boolean },
  ): Message[] {
    return this.database.all(
      `SELECT contest_messages.id, iif(${OWN_MESSAGES}, username, NULL) AS asker,
         problem_id AS problemId, question, answer, is_public AS isPublic, updated_at AS updatedAt
       FROM contest_messages LEFT JOIN users ON users.id = asker_id
       WHERE contest_id = :contestId AND (is_public OR ${OWN_MESSAGES})
       ORDER BY ${isWaitingFirst ? 'answer IS NOT NULL,' : ''} updated_at DESC, contest_messages.id DESC LIMIT +:limit`,
      { ...scopeValues(viewer), contestId, limit },
    );
  }

  /** Without a user, everyone's. */
  countWaiting(contestId: number, askerId: number | null): number {
    const sql = `SELECT count(*) AS total FROM contest_messages
      WHERE contest_id = :contestId AND answer IS NULL AND (:askerId IS NULL OR asker_id = :askerId)`;
    return this.database.one<{ total: number }>(sql, { contestId, askerId }).total;
  }

  /** Returns the id. */
  add(contestId: number, askerId: number | null, problemId: number | null, text: string): number {
    const [question, answer] = askerId === null ? [null, text] : [text, null];
    return this.database.one<{ id: number }>(
      `INSERT INTO contest_messages (contest_id, asker_id, problem_id, question, answer, is_public, updated_at)
       VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      [contestId, askerId, problemId, question, answer, Number(askerId === null), Date.now()],
    ).id;
  }

  find(contestId: number, id: number): Pick<Message, 'question' | 'answer' | 'isPublic'> | undefined {
    const sql =
      'SELECT question, answer, is_public AS isPublic FROM contest_messages WHERE contest_id = ? AND id = ?';
    return this.database.get(sql, contestId, id);
  }

  /** Returns the asker's id. */
  answer(id: number, text: string, isPublic: boolean): number | null {
    const sql = `UPDATE contest_messages SET answer = ?, is_public = ?, updated_at = ? WHERE id = ?
      RETURNING asker_id AS askerId`;
    return this.database.one<{ askerId: number | null }>(sql, text, Number(isPublic), Date.now(), id).askerId;
  }
}
