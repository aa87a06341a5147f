import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listBundledProblems } from '../../judge/index.ts';
import { hashPassword } from '../../server/accounts/password.ts';
import { SessionStore } from '../../server/accounts/session-store.ts';
import { openDatabase } from '../../server/platform/database/open.ts';
import { SESSION_COOKIE } from '../../server/platform/http/cookies.ts';
import { HAKAM } from '../baseline.ts';
import { PASSWORD } from '../timed-site.ts';

export const SLUG = 'twenty-sums';
export const TEST_COUNT = 20;
export const READ = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);";
export const RIGHT = `${READ}\nconsole.log(a + b);`;

/** Test `n`, from 1, has the input `n 1000`. */
function writePackage(directory: string): void {
  const files: Record<string, string> = {
    'problem.yaml':
      'problem_format_version: 2025-09\nname: Twenty sums\nlimits: { time_limit: 1, memory: 256 }\n',
    'statement/problem.en.md': 'Print $a + b$.\n',
  };
  for (let number = 1; number <= TEST_COUNT; number++) {
    const name = `data/${number === 1 ? 'sample' : 'secret'}/${String(number).padStart(2, '0')}`;
    files[`${name}.in`] = `${number} 1000\n`;
    files[`${name}.ans`] = `${number + 1000}\n`;
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
}

export interface Login {
  username: string;
  cookie: string;
}

export interface Stage {
  dataDirectory: string;
  /** The first, `user0`, is an admin. */
  users: Login[];
}

/** A data folder with one problem and users who are logged in. Bundled problems count as deleted, unless wanted. */
export async function setStage(folder: string, userCount: number, hasBundled = false): Promise<Stage> {
  const dataDirectory = join(folder, 'data');
  writePackage(join(folder, SLUG));
  execFileSync(process.execPath, [HAKAM, 'problem', 'import', join(folder, SLUG), '--data', dataDirectory], {
    env: {},
    stdio: 'pipe',
  });
  const passwordHash = await hashPassword(PASSWORD);
  const database = openDatabase(dataDirectory);
  const sessions = new SessionStore(database);
  const users = database.transaction(() => {
    database.run("UPDATE problems SET state = 'published'");
    for (const { slug } of hasBundled ? [] : listBundledProblems()) {
      database.run(
        `INSERT INTO problems (slug, feedback, credit_json, keywords_json, test_set_id, created_at, deleted_at)
         SELECT ?, feedback, credit_json, keywords_json, test_set_id, 0, 0 FROM problems WHERE slug = ?`,
        [slug, SLUG],
      );
    }
    return Array.from({ length: userCount }, (_, index) => {
      const username = `user${index}`;
      const { id } = database.one<{ id: number }>(
        'INSERT INTO users (username, password_hash, role, created_at) VALUES (?, ?, ?, ?) RETURNING id',
        [username, passwordHash, index === 0 ? 'admin' : 'user', Date.now()],
      );
      return { username, cookie: `${SESSION_COOKIE}=${sessions.add(id, 86_400_000)}` };
    });
  });
  database.close();
  return { dataDirectory, users };
}
