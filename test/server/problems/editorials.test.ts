import { afterAll, beforeAll, expect, it } from 'vitest';
import type { SiteClient } from '../../support/site-client.ts';
import { GOLF, SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

let site: TestSite;
beforeAll(async () => {
  site = await TestSite.start({ problems: { one: GOLF, two: GOLF, bare: {} } });
});
afterAll(() => site.dispose());

const isOpen = async (client: SiteClient, slug = 'one') =>
  (await client.get(`/problems/${slug}/editorial`)).body.includes('The secret');

it('opens with an accepted solution of that problem, in each language', async () => {
  const solver = await site.register('solver');
  await solver.verdict('one', SOLUTIONS.wrong);
  expect(await isOpen(solver)).toBe(false);
  await solver.verdict('one', SOLUTIONS.right);
  expect([await isOpen(solver), await isOpen(solver, 'two')]).toEqual([true, false]);
  expect((await solver.get('/problems/one/editorial?lang=uz')).body).toContain('Sir: ');
  expect((await solver.get('/problems/one/editorial?lang=ru')).body).toContain('Секрет: ');
});

it('opens on request to the one who asks, and to admins', async () => {
  const [asker, other, admin] = await Promise.all([
    site.register('asker'),
    site.register('other'),
    site.createAdmin(),
  ]);
  for (let count = 0; count < 2; count++)
    expect((await asker.post('/problems/one/editorial')).status).toBe(303);
  expect(await Promise.all([asker, admin, other, site.guest()].map((client) => isOpen(client)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect((await asker.get('/problems/one/solutions')).body).toContain('Solve the problem first');
});

it('has no tab and no page where a problem has none', async () => {
  expect((await site.guest().get('/problems/bare')).body).not.toContain('/editorial');
  expect((await site.guest().get('/problems/bare/editorial')).status).toBe(404);
});
