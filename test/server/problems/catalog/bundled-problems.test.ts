import { afterEach, beforeEach, expect, it } from 'vitest';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

const WITH_NEW_TEST = { problems: { sum: { 'data/secret/c.in': '-5 1\n' } } };
const BROKEN = { 'data/secret/c.in': 'not numbers\n' };

let site: TestSite;
beforeEach(async () => void (site = await TestSite.start()));
afterEach(() => site.dispose());

const testCounts = () =>
  site
    .sql<{ test_count: number }>('SELECT test_count FROM test_sets ORDER BY id')
    .map((row) => row.test_count);

it('does no work for a package that has not changed', async () => {
  expect(site.loadReports).toEqual([{ kind: 'building', slug: 'sum' }]);
  await site.restart();
  expect(site.loadReports).toEqual([]);
  expect(testCounts()).toEqual([3]);
});

it('makes a new version of a changed package, and marks older results', async () => {
  const student = await site.register('student');
  const earlier = await student.submit('sum', SOLUTIONS.flawed);
  expect((await student.judged(earlier)).body).not.toContain('older test set');
  await site.restart(WITH_NEW_TEST);
  expect(testCounts()).toEqual([3, 4]);
  expect((await student.get(earlier)).body).toContain('older test set');
  expect(await student.verdict('sum', SOLUTIONS.flawed)).toBe('WA');
});

it('updates a statement without a new version of the tests', async () => {
  await site.restart({ problems: { sum: { 'statement/problem.en.md': 'Reworded.' } } });
  expect((await site.guest().get('/problems/sum')).body).toContain('Reworded.');
  expect(testCounts()).toEqual([3]);
});

it('leaves a problem alone once an admin has edited it', async () => {
  const admin = await site.createAdmin();
  await admin.post('/admin/problems/sum/tests/1/3/delete');
  await site.restart(WITH_NEW_TEST);
  expect(testCounts()).toEqual([3, 2]);
});

it('does not bring back a deleted problem, though an admin can', async () => {
  const admin = await site.createAdmin();
  await admin.post('/admin/problems/sum/delete');
  await site.restart(WITH_NEW_TEST);
  expect((await site.guest().get('/problems/sum')).status).toBe(404);
  expect((await site.guest().get('/problems')).body).toContain('no problems yet');
  expect(testCounts()).toEqual([3]);
  await admin.post('/admin/problems/sum/restore');
  expect((await site.guest().get('/problems/sum')).status).toBe(200);
});

it('reports broken packages, stores nothing of them, and loads the rest', async () => {
  const admin = await site.createAdmin();
  await site.restart({
    problems: { garbled: { 'problem.yaml': 'name: [' }, invalid: BROKEN, sum: BROKEN, fine: {} },
  });
  const broken = site.loadReports.filter(({ kind }) => kind === 'broken');
  expect(broken.map(({ slug }) => slug)).toEqual(['garbled', 'invalid', 'sum']);
  expect(site.sql('SELECT slug FROM problems ORDER BY id')).toEqual([{ slug: 'sum' }, { slug: 'fine' }]);
  expect(await admin.verdict('sum', SOLUTIONS.right)).toBe('AC');
  const { body } = await admin.get('/admin?lang=ru');
  expect(body).toContain('Пакет invalid не загружен');
  expect(body).toContain('валидатор отклонил входные данные: line 1: expected &lt;two&gt; integers');
});
