import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { FIVE_PROBLEMS, matchesIn, record, rowsIn, setState } from '../../../support/community.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ problems: FIVE_PROBLEMS });
  const aziza = await site.register('Aziza');
  await aziza.verdict('sum', `${SOLUTIONS.right} // my secret`, 'typescript');
  await aziza.verdict('maze', SOLUTIONS.leaky);
  record(site, 'bobur', 'sum', 'WA');
  record(site, 'bobur', 'maze', 'AC');
});
afterAll(() => site.dispose());

const feed = (query = '') => site.guest().get(`/feed?${query}`);
const idsIn = async (query: string) =>
  matchesIn(await feed(query), /href="\/submissions\/(\d+)"/g).map(Number);

it("shows a guest everyone's verdicts, and nothing of sources or tests", async () => {
  const reply = await feed();
  expect(rowsIn(reply).map((cells) => cells.slice(1, 5))).toEqual([
    ['bobur', 'Maze', 'Accepted', 'JavaScript'],
    ['bobur', 'Sum', 'Wrong answer', 'JavaScript'],
    ['Aziza', 'Maze', 'Runtime error', 'JavaScript'],
    ['Aziza', 'Sum', 'Accepted', 'TypeScript'],
  ]);
  expect(reply.body).not.toMatch(/my secret|70707|readFileSync/);
});

it.each([
  ['user=&problem=&verdict=&language=', [4, 3, 2, 1]],
  ['user=+AZIZA+', [2, 1]],
  ['problem=sum', [3, 1]],
  ['problem=йиғинди', [3, 1]],
  ['verdict=AC', [4, 1]],
  ['language=typescript', [1]],
  ['user=bobur&verdict=AC', [4]],
  ['user=bobur&problem=sum&verdict=WA&language=javascript', [3]],
  ['verdict=OLE', []],
])('filters by %s', async (query, ids) => expect(await idsIn(query)).toEqual(ids));

it.each([
  ['user', 'There is no user named &lt;zz&gt;.'],
  ['problem', 'There is no such problem.'],
])('says that a %s is unknown, and keeps what was typed', async (field, message) => {
  const { status, body } = await feed(`${field}=%3Czz%3E&verdict=WA`);
  expect(status).toBe(404);
  for (const part of [message, 'value="&lt;zz&gt;"', '"WA" selected']) expect(body).toContain(part);
});

it.each(['draft', 'hidden'])('knows nothing of a problem that is %s', async (state) => {
  setState(site, 'maze', state);
  onTestFinished(() => setState(site, 'maze', 'published'));
  expect([await idsIn(''), await idsIn('user=bobur')]).toEqual([[3, 1], [3]]);
  expect((await feed('problem=maze')).status).toBe(404);
});

it('shows an archived problem only when asked for it', async () => {
  setState(site, 'maze', 'archived');
  onTestFinished(() => setState(site, 'maze', 'published'));
  expect([await idsIn(''), await idsIn('problem=maze')]).toEqual([
    [3, 1],
    [4, 2],
  ]);
});

it('neither shows nor filters by the old verdict of a submission that is being judged again', async () => {
  site.sql("UPDATE submissions SET status = 'judging', lease_expires_at = 9e15 WHERE id = 4 RETURNING 1");
  expect(rowsIn(await feed())[0]![3]).toBe('Judging');
  expect(await idsIn('verdict=AC')).toEqual([1]);
});

it('pages without repeats, though new submissions arrive meanwhile', async () => {
  const ids = Array.from({ length: 25 }, () => record(site, 'busy', 'sum', 'WA')).reverse();
  const older = matchesIn(await feed('user=busy'), /rel="next" href="\/feed\?([^"]+)"/g)[0]!.replace(
    '&amp;',
    '&',
  );
  const newest = await idsIn('user=busy');
  record(site, 'busy', 'sum', 'WA');
  expect([...newest, ...(await idsIn(older))]).toEqual(ids);
  expect((await feed(older)).body).not.toContain('rel="next"');
});
