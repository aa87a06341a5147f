import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { FIVE_PROBLEMS, matchesIn, record, rowsIn, setState, slugsIn } from '../../../support/community.ts';
import type { SiteClient } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
let student: SiteClient;
beforeAll(async () => {
  site = await TestSite.start({ problems: FIVE_PROBLEMS });
  student = await site.register('student');
  await student.verdict('chess', SOLUTIONS.right);
  await student.verdict('chess', SOLUTIONS.wrong);
  await student.verdict('maze', SOLUTIONS.wrong);
  record(site, 'student', 'walk', 'JE');
  for (const slug of ['chess', 'chess', 'odd']) record(site, 'other', slug, 'AC');
});
afterAll(() => site.dispose());

const found = async (query: string, language = 'en') =>
  slugsIn(await student.get(`/problems?${query}`, { 'Accept-Language': language })).join(' ');

it('shows tags, difficulty, solvers and the marks of the reader alone', async () => {
  const reply = await student.get('/problems');
  expect(rowsIn(reply)).toEqual([
    ['Sum basics', 'Very easy', '0'],
    ['Walk grid', 'Easy', '0'],
    ['Chess grid', 'Very easy', '2'],
    ['Maze graphs shortest paths', 'Hard', '0'],
    ['odd &lt;b&gt; &lt;i&gt;&amp;own', '', '1'],
  ]);
  expect(matchesIn(reply, /class="mark ?(\w*)"/g)).toEqual(['', '', 'solved', 'tried', '']);
  expect(matchesIn(await site.guest().get('/problems'), /class="mark ?(\w*)"/g)).toEqual([]);
});

it.each([
  ['q=&tag=&difficulty=&status=&sort=', 'sum walk chess maze odd'],
  ['tag=grid', 'walk chess'],
  ['tag=shortest+paths', 'maze'],
  ['tag=Shortest-Paths', 'maze'],
  ['tag=%3Ci%3E%26own', 'odd'],
  ['tag=none', ''],
  ['difficulty=1', 'sum chess'],
  ['difficulty=1&tag=grid', 'chess'],
  ['status=solved', 'chess'],
  ['status=tried', 'maze'],
  ['status=unsolved', 'sum walk maze odd'],
  ['sort=easiest', 'sum chess walk maze odd'],
  ['sort=hardest', 'maze walk chess sum odd'],
  ['sort=most-solved', 'chess odd maze walk sum'],
  ['sort=least-solved', 'maze walk sum odd chess'],
  ['sort=newest', 'sum walk chess odd maze'],
  ['sort=name', 'chess maze odd sum walk'],
  ["q=yo'l", 'maze chess'],
  ['q=ЙЎЛ&difficulty=1', 'chess'],
  ['q=маълумот', 'chess'],
  ['q=лабиринт', 'maze'],
  ['q=кратчайшие+пути', 'maze'],
  ['q=knight', 'chess'],
  ['q=%22%28%2A', ''],
])('answers %s with %j', async (query, slugs) => expect(await found(query)).toBe(slugs));

it('puts a match of the name before one of the statement', async () => {
  expect(await found('q=yoʻl')).toBe('maze chess');
  expect(await found('q=yoʻl&sort=easiest')).toBe('chess maze');
});

it("sorts names by the reader's alphabet", async () => {
  expect(await found('sort=name', 'ru')).toBe('odd maze walk sum chess');
});

it("shows everything to a guest who follows a user's link", async () => {
  expect(slugsIn(await site.guest().get('/problems?status=solved'))).toHaveLength(5);
});

it.each(['difficulty=6', 'sort=id', 'page=0', 'page=1e30', 'q=a&q=b'])('refuses %s', async (query) => {
  expect((await student.get(`/problems?${query}`)).status).toBe(400);
});

it('keeps what was typed when nothing matches', async () => {
  const { body } = await student.get('/problems?q=%22%3Ezzz&tag=none');
  expect(body).toContain('No problem matches');
  expect(body).toContain('value="&#34;&gt;zzz"');
  expect(body).toContain('<option value="none" selected>');
});

it('follows edits made behind its back, and never searches editorials', async () => {
  const ofWalk = "(SELECT id FROM problems WHERE slug = 'walk')";
  site.sql(
    `INSERT INTO problem_texts (problem_id, kind, language, text) VALUES (${ofWalk}, 'statement', 'de', 'Spaziergang'), (${ofWalk}, 'editorial', 'de', 'Geheimnis') RETURNING 1`,
  );
  expect([await found('q=spaziergang'), await found('q=geheimnis')]).toEqual(['walk', '']);
  site.sql("UPDATE problem_texts SET text = 'Wanderung' WHERE language = 'de' RETURNING 1");
  expect([await found('q=spaziergang'), await found('q=wanderung')]).toEqual(['', 'walk']);
  site.sql("DELETE FROM problem_texts WHERE language = 'de' RETURNING 1");
  expect(await found('q=wanderung')).toBe('');
  site.sql(`UPDATE problems SET keywords_json = '["grid", "trees"]' WHERE slug = 'walk' RETURNING 1`);
  expect([await found('tag=trees'), await found('q=daraxt')]).toEqual(['walk', 'walk']);
});

it.each(['draft', 'hidden', 'archived'])('lists nothing of a problem that is %s', async (state) => {
  setState(site, 'maze', state);
  onTestFinished(() => setState(site, 'maze', 'published'));
  const { body } = await student.get('/problems');
  expect(body).toContain('4 problems');
  expect(body).not.toMatch(/maze|graphs/i);
  expect([await found('q=maze'), await found('tag=graphs'), await found('status=tried')]).toEqual([
    '',
    '',
    '',
  ]);
});

it('pages through every match once, and keeps the filters in its links', async () => {
  site.sql(
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 60)
     INSERT INTO problems (slug, feedback, credit_json, keywords_json, difficulty, test_set_id, created_at)
     SELECT 'copy-' || n, 'examples', '{}', '[]', 3, 1, 0 FROM numbers RETURNING 1`,
  );
  const pages = await Promise.all([1, 2, 3, 99].map((page) => student.get(`/problems?q=copy&page=${page}`)));
  expect(pages.slice(0, 3).flatMap(slugsIn)).toEqual(Array.from({ length: 60 }, (_, n) => `copy-${n + 1}`));
  expect(slugsIn(pages[3]!)).toEqual(slugsIn(pages[2]!));
  expect(pages[0]!.body).toContain('rel="next" href="/problems?q=copy&amp;page=2"');
  expect(pages[2]!.body).not.toContain('rel="next"');
});
