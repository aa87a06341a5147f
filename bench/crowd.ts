import { KNOWN_TAGS } from '../server/problems/catalog/tags.ts';
import type { Database } from '../server/platform/database/database.ts';
import { openDatabase } from '../server/platform/database/open.ts';
import { type Counted, recount, RETURNING_COUNTED } from '../server/submissions/recount.ts';
import { seededRandom } from './measure.ts';

export const CROWD = { problems: 1000, users: 5000, submissions: 500_000 };

const YEAR_MS = 365 * 86_400_000;
const VERDICTS = 'AC AC AC AC AC AC AC AC WA WA WA WA WA WA TLE TLE RTE RTE CE MLE'.split(' ');

function idsOf(database: Database, table: string, firstId: number): number[] {
  const sql = `SELECT id FROM ${table} ORDER BY id <> ?, id`;
  return database.all<{ id: number }>(sql, firstId).map(({ id }) => id);
}

/** Copies of the bundled problems, so each has real statements in three languages. */
function addProblems(database: Database, random: () => number): void {
  const originals = idsOf(database, 'problems', 0);
  const anyTag = (): string | undefined => KNOWN_TAGS[Math.floor(random() * KNOWN_TAGS.length)];
  for (let count = originals.length; count < CROWD.problems; count++) {
    const original = originals[count % originals.length];
    const { id } = database.one<{ id: number }>(
      `INSERT INTO problems (slug, feedback, credit_json, keywords_json, difficulty, test_set_id, created_at)
       SELECT slug || '-' || ?, feedback, credit_json, ?, ?, test_set_id, created_at FROM problems WHERE id = ?
       RETURNING id`,
      [String(count), JSON.stringify([anyTag(), anyTag()]), 1 + Math.floor(random() * 5), original],
    );
    database.run(
      `INSERT INTO problem_texts (problem_id, kind, language, text)
       SELECT ?, kind, language, iif(kind = 'name', text || ' ' || ?, text)
       FROM problem_texts WHERE problem_id = ?`,
      [id, String(count), original],
    );
  }
}

function addUsers(database: Database): void {
  for (let count = idsOf(database, 'users', 0).length; count < CROWD.users; count++) {
    const sql = "INSERT INTO users (username, password_hash, role, created_at) VALUES (?, '', 'user', ?)";
    database.run(sql, `user${count}`, Date.now() - YEAR_MS);
  }
}

/** A year of them. The user and the problem of submission 1 get the most: about 7,000 and 16,000. */
function addSubmissions(database: Database, random: () => number): void {
  const first = database.one<{ userId: number; problemId: number; lastId: number }>(
    `SELECT user_id AS userId, problem_id AS problemId, (SELECT max(id) FROM submissions) AS lastId
     FROM submissions WHERE id = 1`,
  );
  const [users, problems] = [
    idsOf(database, 'users', first.userId),
    idsOf(database, 'problems', first.problemId),
  ];
  const skewed = (ids: number[]): number | undefined => ids[Math.floor(random() ** 2 * ids.length)];
  const start = Date.now() - YEAR_MS;
  for (let count = first.lastId; count < CROWD.submissions; count++) {
    const added = database.all<Counted>(
      `INSERT INTO submissions (user_id, problem_id, language, source_bytes, created_at, status, attempt,
         test_set_id, verdict, score, time_ms, memory_kib, is_shared)
       SELECT ?, id, ?, ?, ?, 'judged', 1, test_set_id, ?, 0, 12, 3400, ? FROM problems WHERE id = ?
       ${RETURNING_COUNTED}`,
      skewed(users),
      random() < 0.8 ? 'javascript' : 'typescript',
      100 + Math.floor(random() * 900),
      start + Math.floor((count / CROWD.submissions) * YEAR_MS),
      VERDICTS[Math.floor(random() * VERDICTS.length)],
      Number(count % 10 === 0),
      skewed(problems),
    );
    recount(database, added);
  }
  database.run(
    "INSERT INTO submission_sources (submission_id, text) SELECT id, 'console.log(' || id || ');' FROM submissions WHERE id > ?",
    first.lastId,
  );
}

/** Fills a site that has its bundled problems and a submission. Rows are counted as real ones are. */
export function addCrowd(dataDirectory: string): void {
  const database = openDatabase(dataDirectory);
  const random = seededRandom();
  database.runScript('PRAGMA cache_size = -400000; PRAGMA temp_store = MEMORY');
  database.transaction(() => {
    addProblems(database, random);
    addUsers(database);
    addSubmissions(database, random);
  });
  database.close();
}
