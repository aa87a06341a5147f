// Each change here is made through a second connection, as a command or another process of the site makes it.
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { standingsShape } from '../../../server/contests/api/shapes.ts';
import { ContestantStore } from '../../../server/contests/contestant-store.ts';
import type { Database } from '../../../server/platform/database/database.ts';
import { ProblemStore } from '../../../server/problems/catalog/problem-store.ts';
import { type Counted, recount, RETURNING_COUNTED } from '../../../server/submissions/recount.ts';
import { contestOf, minute, type Person, personOf, rowsOf, setClock, START } from '../../support/contests.ts';
import { inDatabase, TestSite } from '../../support/site.ts';

/** More than a request works out at once, and than one query reads. */
const CROWD = 150;

let site: TestSite;
let [jury, ali, vali] = [] as unknown as [Person, Person, Person];

const elsewhere = (work: (database: Database) => unknown) =>
  inDatabase(site.dataDirectory, (database) => database.transaction(() => work(database)));
const bodyOf = async ({ page }: Person, path: string) => (await page.get(path)).body;

function addVerdict(database: Database, username: string, atMinute: number): void {
  const added = database.all<Counted>(
    `INSERT INTO submissions (user_id, problem_id, language, source_bytes, created_at, status, verdict, score,
       contest_id, is_frozen)
     SELECT id, (SELECT id FROM problems WHERE slug = 'sum'), 'javascript', 9, ?, 'judged', 'AC', 100, 1, ?
     FROM users WHERE username = ? ${RETURNING_COUNTED}`,
    [START + atMinute * 60_000, Number(atMinute >= 100), username],
  );
  recount(database, added);
}

beforeAll(async () => {
  setClock(-10);
  site = await TestSite.start({ problems: { sum: {}, other: {} } });
  [jury, ali, vali] = [
    await personOf(site, 'jury', 'admin'),
    await personOf(site, 'ali'),
    await personOf(site, 'vali'),
  ];
  await jury.api.post('/contests', contestOf('big', { freezeAt: minute(100) }));
  for (const { api } of [ali, vali]) await api.post('/contests/big/join');
  setClock(110);
});
afterAll(async () => {
  vi.useRealTimers();
  await site.dispose();
});

describe('a problem', () => {
  it('shows a new statement, name and tag at once, and is gone once it is hidden', async () => {
    const pages = async () => [await bodyOf(ali, '/problems/other'), await bodyOf(ali, '/problems')];
    expect((await pages()).join()).not.toMatch(/Renamed|Rewritten|abacus/);
    site.sql("UPDATE problem_texts SET text = iif(kind = 'name', 'Renamed', 'Rewritten') RETURNING 1");
    site.sql(`UPDATE problems SET keywords_json = '["abacus"]' RETURNING 1`);
    const [problem, catalogue] = await pages();
    expect(problem).toMatch(/Renamed.*Rewritten.*abacus/s);
    expect(catalogue).toMatch(/<option value="abacus".*\/problems\/other">Renamed/s);
    site.sql("UPDATE problems SET state = 'hidden' WHERE slug = 'other' RETURNING 1");
    expect((await ali.page.get('/problems/other')).status).toBe(404);
    expect(await bodyOf(ali, '/problems')).not.toContain('/problems/other');
    expect(await bodyOf(jury, '/problems/other')).toContain('Rewritten');
  });

  it('is not remembered as it was in a transaction that failed', () => {
    inDatabase(site.dataDirectory, (database) => {
      const problems = new ProblemStore(database);
      const { id } = problems.find('other')!;
      const failing = () => {
        problems.setState(id, 'draft');
        throw new Error(problems.get(id).state);
      };
      expect(() => database.transaction(failing)).toThrow('draft');
      site.sql('UPDATE problems SET difficulty = 5 WHERE id = ? RETURNING 1', id);
      expect(problems.get(id)).toMatchObject({ state: 'hidden', difficulty: 5 });
    });
  });
});

describe('large standings', () => {
  it('take in a crowd, for several readers at once', async () => {
    expect(await rowsOf(ali, 'big')).toEqual(['1 ali 0 0', '1 vali 0 0']);
    elsewhere((database) => {
      for (let index = 0; index < CROWD; index++) {
        const sql = `INSERT INTO users (username, password_hash, role, created_at) VALUES (?, '', 'user', 0) RETURNING id`;
        new ContestantStore(database).add(1, database.one<{ id: number }>(sql, `u${index}`).id, null);
        addVerdict(database, `u${index}`, index % 2 ? 105 : 10 + index / 2);
      }
    });
    const [{ json }, csv, asJury] = await Promise.all([
      ali.api.get('/contests/big/standings'),
      bodyOf(ali, '/contests/big/standings.csv'),
      rowsOf(jury, 'big', '?view=jury&offset=148&limit=3'),
    ]);
    expect(standingsShape.parse(json)).toEqual(json);
    expect(json.rows.map(({ score }: { score: number }) => score).join('')).toBe(
      '1'.repeat(75) + '0'.repeat(77),
    );
    expect(csv.trim().split('\r\n')).toHaveLength(CROWD + 3);
    expect(asJury).toEqual(['76 u97 1 105', '76 u99 1 105', '151 ali 0 0']);
  });

  it("follow a verdict, and show no reader another's marks", async () => {
    const paths = ['/contests/big/standings', '/problems', '/problems/sum'];
    const pagesOf = async (person: Person) =>
      (await Promise.all(paths.map((path) => bodyOf(person, path)))).join();
    const ownMarks = /data-user="\w+" aria-current|class="mark solved"|A ✓|data-solved-mark>/g;
    expect((await pagesOf(ali)).match(ownMarks)).toBeNull();
    elsewhere((database) => addVerdict(database, 'ali', 1));
    expect((await pagesOf(ali)).match(ownMarks)).toHaveLength(4);
    const rivals = await pagesOf(vali);
    expect(rivals).toMatch(/<tr data-user="ali"><td>1</);
    expect(rivals.match(ownMarks)).toBeNull();
  });

  it('are revealed whole', async () => {
    setClock(130);
    const { json } = await jury.api.post('/contests/big/reveal', { extent: 'all' });
    expect(json).toMatchObject({ isFinal: true, total: CROWD + 2 });
    expect([site.count('submissions WHERE is_frozen'), site.count('progress')]).toEqual([0, CROWD + 1]);
  });
});
