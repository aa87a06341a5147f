import type { Verdict } from '../../judge/index.ts';
import { type Counted, recount, RETURNING_COUNTED } from '../../server/submissions/recount.ts';
import type { Reply } from './site-client.ts';
import type { PackageFiles } from './site-problems.ts';
import { inDatabase, type TestSite } from './site.ts';

interface Described {
  names: [uz: string, en: string, ru: string];
  keywords?: string[];
  difficulty?: number;
  pathStep?: number;
}

/** The sum problem under other names. */
export function described({ names: [uz, en, ru], keywords, difficulty, pathStep }: Described): PackageFiles {
  const reference = 'submissions/accepted/reference.js';
  return {
    'problem.yaml': JSON.stringify({ problem_format_version: '2025-09', name: { uz, en, ru }, keywords }),
    'hakam.yaml': JSON.stringify({ reference, difficulty, path_step: pathStep }),
  };
}

/** In the catalogue's own order, they are: sum, walk, chess, maze, odd. */
export const FIVE_PROBLEMS = {
  maze: described({
    names: ['Eng qisqa yoʻl', 'Maze', 'Лабиринт'],
    keywords: ['graphs', 'Shortest-Paths'],
    difficulty: 4,
  }),
  odd: described({ names: ['Gʻalati <b>', 'odd <b>', 'ёжик <b>'], keywords: ['<i>&own'] }),
  chess: {
    ...described({ names: ['Shaxmat', 'Chess', 'Шахматы'], keywords: ['grid'], difficulty: 1 }),
    'statement/problem.uz.md': 'Otning yoʻli haqida maʼlumot bering.\n',
    'statement/problem.en.md': 'Walk a knight over $1 \\le n$ squares.\n',
  },
  walk: described({ names: ['Sayr', 'Walk', 'Прогулка'], keywords: ['grid'], difficulty: 2, pathStep: 2 }),
  sum: described({ names: ['Yigʻindi', 'Sum', 'Сумма'], keywords: ['basics'], difficulty: 1, pathStep: 1 }),
};

/** Runs a statement on submissions, and counts its rows again as the site would. Returns their ids. */
export function changeSubmissions(site: TestSite, sql: string, ...values: unknown[]): number[] {
  return inDatabase(site.dataDirectory, (database) => {
    const changed = database.all<Counted & { id: number }>(`${sql} ${RETURNING_COUNTED}, id`, ...values);
    recount(database, changed);
    return changed.map(({ id }) => id);
  });
}

/** Stores a judged submission, and its user if that is new. Returns its id. */
export function record(
  site: TestSite,
  username: string,
  slug: string,
  verdict: Verdict,
  sentAt = Date.now(),
): number {
  site.sql(
    `INSERT INTO users (username, password_hash, role, created_at) VALUES (?, '', 'user', 0)
     ON CONFLICT DO NOTHING RETURNING 1`,
    username,
  );
  return changeSubmissions(
    site,
    `INSERT INTO submissions (user_id, problem_id, language, source_bytes, created_at, status, test_set_id,
       verdict, score, time_ms, memory_kib)
     SELECT users.id, problems.id, 'javascript', 1, ?, 'judged', test_set_id, ?, 0, 1, 1 FROM users, problems
     WHERE username = ? AND slug = ?`,
    [sentAt, verdict, username, slug],
  )[0]!;
}

export function setState(site: TestSite, slug: string, state: string): void {
  site.sql('UPDATE problems SET state = ? WHERE slug = ? RETURNING 1', state, slug);
}

/** The first group of each match in the page's own content. */
export function matchesIn({ body }: Reply, pattern: RegExp): string[] {
  return [...body.slice(body.indexOf('<main')).matchAll(pattern)].map(([, group]) => group!);
}

export function slugsIn(reply: Reply): string[] {
  return matchesIn(reply, /href="\/problems\/([\w-]+)"/g);
}

/** The text of each cell in the bodies of tables, by row. */
export function rowsIn(reply: Reply): string[][] {
  const textOf = (html: string) =>
    html
      .replace(/<[^>]*>/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  return matchesIn(reply, /<tr[^>]*>\s*(<td.*?)<\/tr>/gs).map((row) =>
    row.split('</td>').slice(0, -1).map(textOf),
  );
}
