import type { Database, Slice } from '../../platform/index.ts';
import { NAMES_JSON, type Problem } from '../../problems/index.ts';

export interface Solver {
  id: number;
  username: string;
  joinedAt: number;
  solvedCount: number;
}

const SELECT_SOLVERS = `SELECT id, username, created_at AS joinedAt, solved_count AS solvedCount`;

/** Who has solved what. `recount` keeps `progress`, triggers keep its sums, and only public problems count. */
export class ProgressStore {
  constructor(private readonly database: Database) {}

  findSolver(username: string): Solver | undefined {
    const sql = `${SELECT_SOLVERS} FROM users JOIN user_counts ON user_id = id WHERE username = ?`;
    return this.database.get(sql, username);
  }

  /** Most solved first. Of equals, the older account comes first. */
  listSolvers({ offset, limit }: Slice): Solver[] {
    const sql = `${SELECT_SOLVERS} FROM (
        SELECT * FROM user_counts WHERE solved_count > 0 ORDER BY solved_count DESC, user_id LIMIT ? OFFSET ?
      ) CROSS JOIN users ON id = user_id ORDER BY solved_count DESC, id`;
    return this.database.all(sql, limit, offset);
  }

  countSolversAbove(solvedCount: number): number {
    const sql = 'SELECT count(*) AS count FROM user_counts WHERE solved_count > ?';
    return this.database.one<{ count: number }>(sql, solvedCount).count;
  }

  /** Latest first. */
  listSolved(userId: number, { offset, limit }: Slice): Pick<Problem, 'slug' | 'names'>[] {
    const sql = `SELECT slug, ${NAMES_JSON} FROM progress CROSS JOIN problems ON id = problem_id
      WHERE user_id = ? AND solved_at IS NOT NULL AND is_public
      ORDER BY solved_at DESC, problem_id DESC LIMIT ? OFFSET ?`;
    const rows = this.database.all<{ slug: string; namesJson: string }>(sql, userId, limit, offset);
    return rows.map(({ slug, namesJson }) => ({ slug, names: JSON.parse(namesJson) }));
  }
}
