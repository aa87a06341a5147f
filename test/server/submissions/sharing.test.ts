import { afterAll, beforeAll, expect, it } from 'vitest';
import type { SiteClient } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

let site: TestSite;
let author: SiteClient;
let solver: SiteClient;
let stranger: SiteClient;
beforeAll(async () => {
  site = await TestSite.start({ problems: { sum: {}, other: {} } });
  [author, solver, stranger] = await Promise.all([
    site.register('author'),
    site.register('solver'),
    site.register('stranger'),
  ]);
  await Promise.all([solver.verdict('sum', SOLUTIONS.right), stranger.verdict('other', SOLUTIONS.right)]);
});
afterAll(() => site.dispose());

async function judged(source: string) {
  const path = await author.submit('sum', `${source} // own_words`);
  await author.judged(path);
  return path;
}

/** Whether the viewer finds it in the list, on its page, and through the editor. */
async function access(viewer: SiteClient, path: string) {
  const has = async (url: string, text: string) => (await viewer.get(url)).body.includes(text);
  return Promise.all([
    has('/problems/sum/solutions', `href="${path}"`),
    has(path, 'own_words'),
    has(`/problems/sum?from=${path.split('/').at(-1)}`, 'own_words'),
  ]);
}

const [OPEN, CLOSED] = [true, false].map((isOpen) => Array(3).fill(isOpen));

it('opens a solution to solvers of its problem, for as long as its author shares it', async () => {
  const path = await judged(SOLUTIONS.right);
  expect(await access(solver, path)).toEqual(CLOSED);
  await author.post(`${path}/share`);
  expect(await access(solver, path)).toEqual(OPEN);
  expect(await access(stranger, path)).toEqual(CLOSED);
  expect(await access(site.guest(), path)).toEqual(CLOSED);
  expect((await solver.get(`${path}/tests/2/input`)).status).toBe(403);
  await author.post(`${path}/unshare`);
  expect(await access(solver, path)).toEqual(CLOSED);
});

it('lets only the author share, and only what is accepted', async () => {
  const [right, wrong] = [await judged(SOLUTIONS.right), await judged(SOLUTIONS.wrong)];
  expect((await (await site.createAdmin()).post(`${right}/share`)).status).toBe(403);
  expect((await author.post(`${wrong}/share`)).status).toBe(409);
});

it('closes a shared solution that loses its verdict', async () => {
  const path = await judged(SOLUTIONS.right);
  await author.post(`${path}/share`);
  site.sql("UPDATE submissions SET verdict = 'WA' WHERE id = ? RETURNING 1", Number(path.split('/').at(-1)));
  expect(await access(solver, path)).toEqual(CLOSED);
});
