import { afterAll, beforeAll, expect, it } from 'vitest';
import { packagePath } from '../../../judge/index.ts';
import type { SiteClient } from '../../support/site-client.ts';
import { SOLUTIONS, SUBTASKS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

let site: TestSite;
let student: SiteClient;
beforeAll(async () => {
  const packages = [{ slug: 'leaking-pipe', directory: packagePath('problems/leaking-pipe') }];
  site = await TestSite.start({ problems: { sum: SUBTASKS }, packages });
  student = await site.register('student');
});
afterAll(() => site.dispose());

it('shows the subtasks with the statement, and the points of each with a result', async () => {
  expect((await student.get('/problems/sum')).body).toMatch(
    /c-large.*Must pass first: Subtask 1: a-negative/s,
  );
  const path = await student.submit('sum', SOLUTIONS.flawed);
  const { body } = await student.judged(path);
  expect([...body.matchAll(/data-(?:group-)?score="(.*?)"/g)].map(([, score]) => score)).toEqual([
    '25',
    '0',
    '25',
    '0',
  ]);
  expect(body).toContain('Not run');
  expect((await student.get('/submissions')).body).toContain('Points: 25');
});

it('numbers tests by their place in the problem, though some were skipped', async () => {
  const admin = await site.createAdmin();
  const path = await student.submit('sum', SOLUTIONS.flawed);
  const { body } = await student.judged(path);
  expect(
    [...body.matchAll(/title="Test (\d): (\w+)/g)].map(([, number, verdict]) => number! + verdict),
  ).toEqual(['1AC', '2WA', '4AC', '5WA']);
  expect((await admin.get(`${path}/tests/5/input`)).body).toBe('-9 1\n');
  expect((await student.get(`${path}/tests/2/input`)).body).toBe('-1 -1\n');
  for (const hidden of [3, 4, 5])
    expect((await student.get(`${path}/tests/${hidden}/input`)).status).toBe(403);
});

it('shows an interactive example, a run and a failure as dialogues', async () => {
  const said = (text: string) => `<td></td><td><samp>${text}</samp></td>`;
  const source = 'readline(); console.log("! <1>");';
  expect((await student.get('/problems/leaking-pipe')).body).toMatch(
    /<td><samp>(YES|NO)<\/samp><\/td><td><\/td>/,
  );
  expect(
    (await student.post('/problems/leaking-pipe/run', { source, language: 'javascript' })).body,
  ).toContain(said('! &lt;1&gt;'));
  expect((await student.judged(await student.submit('leaking-pipe', source))).body).toContain(
    said('! &lt;1&gt;'),
  );
});

it('explains a deadlock, and an own input that the interactor cannot take', async () => {
  const source = `require('fs').readFileSync(0);`;
  expect((await student.judged(await student.submit('leaking-pipe', source))).body).toContain(
    'waiting for each other',
  );
  const form = { source, language: 'javascript', on: 'input', input: 'x' };
  expect((await student.post('/problems/leaking-pipe/run', form)).body).toMatch(
    /was not run.*Line 1: expected/s,
  );
});
