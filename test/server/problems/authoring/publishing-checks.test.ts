import { expect, it, onTestFinished } from 'vitest';
import { ApiClient } from '../../../support/api-client.ts';
import { SUM, useAuthoring } from '../../../support/authoring.ts';
import { assign, createClass, inHours } from '../../../support/classes.ts';
import { contestOf } from '../../../support/contests.ts';
import { editsOf, type Reply } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

const BLANK = { 'text-uz': '', 'text-en': ' ', 'text-ru': '' };

const authoring = useAuthoring({
  'data/secret/c-negative.in': '-5 1\n',
  'submissions/wrong_answer/no-minus.js': SOLUTIONS.flawed,
  'submissions/accepted/small.js': `${SOLUTIONS.right} if (a > 1e6) console.log(0);`,
});
const findingsOf = ({ body }: Reply) =>
  Array.from(body.matchAll(/data-finding="(.+?)"/g), ([, kind]) => kind);

it('refuses texts with an error, by page and by API, and keeps what was typed', async () => {
  const { admin } = authoring;
  const blank = await admin.edit(`${SUM}/statement`, { ...BLANK, 'name-en': 'Kept' });
  expect([blank.status, findingsOf(blank), editsOf(blank)['name-en']]).toEqual([
    409,
    ['no-statement'],
    'Kept',
  ]);
  expect(findingsOf(await admin.edit(`${SUM}/editorial`, { 'text-en': '![](gone.png)' }))).toEqual([
    'missing-picture',
  ]);
  const api = await ApiClient.of(admin);
  const refused = await api.send('PATCH', SUM, { statements: { uz: '', en: '', ru: '' }, difficulty: 2 });
  expect(refused.json).toMatchObject({ status: 409, code: 'change.unfit', reason: { kind: 'no-statement' } });
  expect(authoring.versions()).toBe(1);
  const changed = await api.send('PATCH', SUM, {
    statements: { uz: '' },
    editorials: { en: 'Add.' },
    timeLimitMs: 2000,
  });
  expect(changed.json.version).toBe(2);
});

it('refuses tests and programs that verification would', async () => {
  const { admin } = authoring;
  const typed = await admin.post(`${SUM}/tests`, { input: '2000000 1' });
  expect([findingsOf(typed), editsOf(typed).input]).toEqual([['unexpected-verdict'], '2000000 1']);
  expect((await admin.post(`${SUM}/tests/1/4/delete`)).body).toContain(
    'no-minus.js: the solution does not get',
  );
  const jobs = [
    await admin.job(await admin.upload(`${SUM}/tests/upload`, { '1.in': '1 1' }, { replace: 'on' })),
    await admin.job(await admin.edit(`${SUM}/programs/checker`, { source: 'null.x' })),
    await admin.job(await admin.edit(`${SUM}/programs/validator`, { source: 'process.exit(43)' })),
  ];
  for (const job of jobs) await admin.post(`${job.location}/apply`);
  expect(jobs.map((job) => [job.state, findingsOf(job)[0], job.body.includes('data-back-to-form')])).toEqual([
    ['finished', 'unexpected-verdict', true],
    ['finished', 'checker-failed', true],
    ['finished', 'invalid-input', true],
  ]);
  const lax = { comparison: 'floats', absoluteTolerance: '100' };
  const settings = await admin.edit(`${SUM}/settings`, lax);
  expect([findingsOf(settings), editsOf(settings)]).toMatchObject([['unexpected-verdict'], lax]);
  expect(authoring.versions()).toBe(1);
});

it('takes any change while hidden, and does not roll back to it once published', async () => {
  const { admin } = authoring;
  await authoring.hide();
  await admin.edit(`${SUM}/statement`, { ...BLANK, 'text-en': '![](gone.png) $\\frac{1$' });
  const verified = await admin.job(await admin.post(`${SUM}/publish`));
  expect([verified.state, verified.body]).toEqual([
    'finished',
    expect.stringMatching(/gone.png \(English\): a text shows.*frac\{1\$ \(English\): the formula cannot/s),
  ]);
  await admin.post(`${SUM}/versions/1/roll-back`, { latest: '2' });
  expect((await admin.job(await admin.post(`${SUM}/publish`))).state).toBe('applied');
  const refused = await admin.post(`${SUM}/versions/2/roll-back`, { latest: '3' });
  expect([findingsOf(refused), authoring.versions()]).toEqual([['missing-picture'], 3]);
});

it('checks a hidden problem only while a contest or an assignment gives it to students', async () => {
  const { admin, site } = authoring;
  await authoring.hide();
  let count = 0;
  const spoil = async () =>
    findingsOf(await admin.edit(`${SUM}/editorial`, { 'text-en': `![](${++count}.png)` })).join();
  const api = await ApiClient.of(admin);
  await api.post('/contests', contestOf('cup'));
  const outcomes = { upcoming: await spoil() } as Record<string, string>;
  site.sql('UPDATE contests SET starts_at = 1 RETURNING id');
  outcomes.running = await spoil();
  site.sql('UPDATE contests SET ends_at = 2 RETURNING id');
  outcomes.ended = await spoil();
  site.sql('UPDATE contests SET ends_at = 3600000 RETURNING id');
  site.sql(
    `INSERT INTO contestants (virtual_start, is_official, joined_at, contest_id, user_id)
     SELECT ?, 0, 1, 1, min(id) FROM users RETURNING user_id`,
    Date.now(),
  );
  outcomes.virtual = await spoil();
  site.sql('DELETE FROM contestants RETURNING user_id');

  const path = await createClass(admin, '7A');
  await assign(admin, path, { dueAt: inHours(-48), lateRule: 'flag', closesAt: inHours(-24) });
  outcomes.closed = await spoil();
  // Its deadline has passed, but late work is taken for a day after it.
  site.sql(
    'INSERT INTO extensions (assignment_id, user_id, due_at) SELECT 1, min(id), ? FROM users RETURNING user_id',
    Date.now() - 3_600_000,
  );
  outcomes.extended = await spoil();
  const refused = 'missing-picture';
  expect(outcomes).toEqual({
    upcoming: '',
    running: refused,
    ended: '',
    virtual: refused,
    closed: '',
    extended: refused,
  });
  expect((await api.send('DELETE', SUM)).json.code).toBe('withdrawal.in-use');
});

it('does not apply a preview that was made before it was published', async () => {
  const { admin } = authoring;
  await authoring.hide();
  const job = await admin.job(await admin.edit(`${SUM}/programs/checker`, { source: 'null.x' }));
  expect([job.state, (await admin.job(await admin.post(`${SUM}/publish`))).state]).toEqual([
    'ready',
    'applied',
  ]);
  expect([(await admin.post(`${job.location}/apply`)).status, authoring.versions()]).toEqual([409, 1]);
});

it('is not held up by an error that the problem has already', async () => {
  const { admin } = authoring;
  await admin.edit(`${SUM}/programs/solution`, { name: 'passes', source: SOLUTIONS.right });
  expect((await admin.edit(`${SUM}/settings`, { timeLimitMs: '900' })).status).toBe(303);
  expect(authoring.versions()).toBe(3);
});

it('refuses a test on which a right solution earns only some of the points', async () => {
  const sum = {
    'problem.yaml': 'problem_format_version: 2025-09\ntype: scoring\nname: { uz: A, en: B, ru: C }\n',
    'output_validator/check.js': `const fs = require('fs');
      if (readline() !== fs.readFileSync('answer.txt', 'utf8').trim()) fs.writeFileSync('feedback/score.txt', '1');
      process.exit(42);`,
    'submissions/accepted/small.js': SOLUTIONS.right.replace('a + b', 'a > 1e6 ? 0 : a + b'),
  };
  const site = await TestSite.start({ problems: { sum } });
  onTestFinished(() => site.dispose());
  const admin = await site.createAdmin();
  const [{ group_name: group }] = site.sql('SELECT group_name FROM tests WHERE NOT is_example LIMIT 1');
  expect((await admin.post(`${SUM}/tests`, { input: '5 1', group })).status).toBe(303);
  const typed = await admin.post(`${SUM}/tests`, { input: '2000000 1', group });
  expect(findingsOf(typed)).toEqual(['unexpected-verdict']);
});
