import type { SourceLanguage } from '../../../judge/index.ts';
import type { Database } from '../../platform/index.ts';

/** One board: a problem in a language. */
export interface BoardKey {
  problemId: number;
  language: SourceLanguage;
}

export interface GolfEntry {
  submissionId: number;
  bytes: number;
  characters: number;
  createdAt: number;
}

export interface BoardEntry extends GolfEntry {
  userId: number;
  username: string;
}

const ON_BOARD = 'problem_id = :problemId AND language = :language';
const ENTRY_COLUMNS = `submissions.id AS submissionId, submissions.source_bytes AS bytes,
  source_characters AS characters, submissions.created_at AS createdAt`;

/** Reads `golf_bests`, which `recount` keeps in step with the verdicts. */
export class GolfStore {
  constructor(private readonly database: Database) {}

  /** Shortest first, and the earlier of equals. */
  entries(board: BoardKey, offset: number, limit: number): BoardEntry[] {
    // The rows before the page are skipped in the index alone, before any join.
    return this.database.all(
      `SELECT ${ENTRY_COLUMNS}, user_id AS userId, username
       FROM (SELECT submission_id FROM golf_bests WHERE ${ON_BOARD}
             ORDER BY source_bytes, submission_id LIMIT :limit OFFSET :offset)
       JOIN submissions ON submissions.id = submission_id JOIN users ON users.id = user_id
       ORDER BY bytes, submissionId`,
      { ...board, offset, limit },
    );
  }

  /** The shortest on the board, or the user's own. */
  bestBytes(board: BoardKey, userId?: number): number | undefined {
    const sql = `SELECT source_bytes AS bytes FROM golf_bests WHERE ${ON_BOARD}
      ${userId === undefined ? 'ORDER BY source_bytes LIMIT 1' : 'AND user_id = :userId'}`;
    return this.database.get<{ bytes: number }>(sql, { ...board, userId })?.bytes;
  }

  rank(board: BoardKey, { bytes, submissionId }: GolfEntry): number {
    const sql = `SELECT count(*) AS rank FROM golf_bests
      WHERE ${ON_BOARD} AND (source_bytes, submission_id) <= (:bytes, :submissionId)`;
    return this.database.one<{ rank: number }>(sql, { ...board, bytes, submissionId }).rank;
  }

  /** Each accepted solution that was shorter than all of the user's before it, the latest first. */
  improvements(board: BoardKey, userId: number): GolfEntry[] {
    return this.database.all(
      `SELECT ${ENTRY_COLUMNS}
       FROM (SELECT id, min(id) OVER (ORDER BY source_bytes, id) AS earliest FROM submissions
             WHERE ${ON_BOARD} AND user_id = :userId AND verdict = 'AC') AS accepted
       JOIN submissions USING (id) WHERE id = earliest ORDER BY id DESC`,
      { ...board, userId },
    );
  }
}
