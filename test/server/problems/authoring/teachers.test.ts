import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Person, personOf } from '../../../support/contests.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';
import { zipOf } from '../../../support/zips.ts';

let site: TestSite;
let [admin, owner, colleague, student] = [] as unknown as [Person, Person, Person, Person];

beforeAll(async () => {
  site = await TestSite.start();
  admin = await personOf(site, 'head', 'admin');
  [owner, colleague, student] = [
    await personOf(site, 'owner'),
    await personOf(site, 'colleague'),
    await personOf(site, 'student'),
  ];
  for (const name of ['owner', 'colleague'])
    await admin.page.post(`/admin/users/${name}/role`, { role: 'teacher' });
  await owner.page.post('/admin/new-problem', { slug: 'mine', name: 'Homemade', original: 'en' });
});
afterAll(() => site.dispose());

const listed = async ({ api }: Person) =>
  (await api.get('/admin/problems')).json.items.map(({ slug }: { slug: string }) => slug);

async function upload({ page }: Person, slug: string) {
  const zip = zipOf({ '1.in': '70707 2\n', '1.ans': '70709\n' });
  const { location } = await page.upload('/admin/import', { 'tests.zip': zip }, { slug });
  await expect
    .poll(async () => (await page.get(location)).body, { timeout: 60_000 })
    .not.toContain('data-job-status="running"');
  return { ...(await page.get(location)), location };
}

test("a teacher sets a problem of their own, and sees its tests but not another problem's", async () => {
  expect(
    (await owner.page.post('/admin/problems/mine/tests', { input: '70707 2', answer: '70709' })).status,
  ).toBe(303);
  expect((await owner.page.judged(await owner.page.submit('mine', SOLUTIONS.leaky))).body).toContain(
    'thrown70707',
  );
  expect([
    (await owner.page.get('/admin/problems/sum/tests')).status,
    (await colleague.page.get('/problems/mine')).status,
  ]).toEqual([403, 404]);
  expect([await listed(owner), await listed(colleague), await listed(admin)]).toEqual([
    ['mine'],
    [],
    ['mine', 'sum'],
  ]);
  expect([
    (await owner.page.get('/admin')).body.includes('Homemade'),
    (await colleague.page.get('/admin')).body.includes('Homemade'),
  ]).toEqual([true, false]);
  const theirs = await student.page.submit('sum', `${SOLUTIONS.right} // privateRemark`);
  expect((await owner.page.judged(theirs)).body).not.toContain('privateRemark');
});

test("an import makes a teacher's own problem, never replaces another's, and is seen by no other teacher", async () => {
  const refused = await upload(colleague, 'mine');
  expect(refused.body).toContain('data-job-status="failed"');
  const path = (await upload(colleague, 'theirs')).location;
  expect([(await owner.page.get(path)).status, (await owner.page.post(`${path}/apply`)).status]).toEqual([
    404, 404,
  ]);
  await colleague.page.post(`${path}/apply`);
  expect(await listed(colleague)).toEqual(['theirs']);
});

test('a teacher who loses the role loses the problems', async () => {
  await admin.page.post('/admin/users/owner/role', { role: 'user' });
  expect([
    (await owner.page.get('/admin/problems/mine/tests')).status,
    (await owner.page.get('/problems/mine')).status,
  ]).toEqual([403, 404]);
});
