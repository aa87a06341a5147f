import { expect, it } from 'vitest';
import { ApiClient } from '../../../support/api-client.ts';
import { countsOf, SUM, useAuthoring } from '../../../support/authoring.ts';
import { assign, createClass } from '../../../support/classes.ts';
import { editsOf } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';

const PROGRAMS = `${SUM}/programs`;
const CHANGED = SOLUTIONS.right.replace('a + b', 'a > 70000 ? 0 : a + b');

const authoring = useAuthoring();
const save = async (role: string, changes?: Record<string, string>) =>
  authoring.admin.job(await authoring.admin.edit(`${PROGRAMS}/${role}`, changes));

async function remove(role: string, query = '') {
  const seen = /name="seen" value="([\w-]+)">Yes/.exec(
    (await authoring.admin.get(`${PROGRAMS}/${role}${query}`)).body,
  )![1]!;
  return () => authoring.admin.post(`${PROGRAMS}/${role}/delete${query}`, { seen });
}

it('shows which answers a new reference solver would change, before it changes them', async () => {
  const job = await save('reference', { source: CHANGED });
  expect([job.state, countsOf(job), authoring.versions()]).toEqual(['ready', { changed: 1 }, 1]);
  expect(job.body).toMatch(/b-telling-name.*<mark>0<.*<mark>70709</s);
  await Promise.all([1, 2].map(() => authoring.admin.post(`${job.location}/apply`)));
  expect([authoring.versions(), await authoring.stored(3)]).toEqual([2, ['70707 2\n', '0\n']]);
  expect((await authoring.admin.job(await authoring.admin.post(`${SUM}/verify`))).body).toContain(
    'data-verified="true"',
  );
});

it('hands back the code of a change that is discarded, or that comes too late', async () => {
  const job = await save('reference', { source: CHANGED });
  await authoring.admin.post(`${SUM}/tests`, { input: '80000 1' });
  expect((await authoring.admin.post(`${job.location}/apply`)).status).toBe(409);
  const discarded = await authoring.admin.job(await authoring.admin.post(`${job.location}/discard`));
  const back = /href="([^"]*)" data-back-to-form/.exec(discarded.body)![1]!;
  expect([editsOf(await authoring.admin.get(back)).source, authoring.versions()]).toEqual([CHANGED, 2]);
});

it('shows the tests that a new validator refuses, and leaves their answers alone', async () => {
  await authoring.hide();
  const before = authoring.tests();
  const job = await save('validator', {
    source: `console.log('line 1: too long'); process.exit(readline().length > 3 ? 43 : 42);`,
  });
  expect([countsOf(job), job.body.includes('line 1: too long')]).toEqual([{ failed: 2 }, true]);
  await authoring.admin.post(`${job.location}/apply`);
  expect(authoring.tests().map(({ answer_hash }) => answer_hash)).toEqual(
    before.map(({ answer_hash }) => answer_hash),
  );
});

it('calls a reference solver that is a function through the adapter, and refuses it without one', async () => {
  const source = 'function (a, b) { return b + a; }';
  const refused = await save('reference', { source });
  expect([refused.state, refused.body]).toEqual(['finished', expect.stringContaining('only a function')]);
  await authoring.admin.edit(`${PROGRAMS}/adapter`);
  expect((await save('reference', { source })).state).toBe('applied');
  await authoring.admin.post(`${SUM}/tests`, { input: '-5 1' });
  expect(await authoring.stored(4)).toEqual(['-5 1\n', '-4\n']);
});

it('refuses code that does not compile, at its line', async () => {
  const reply = await authoring.admin.edit(`${PROGRAMS}/generator`, { source: '\nlet = ;;(' });
  expect([reply.status, editsOf(reply).source]).toEqual([400, '\nlet = ;;(']);
  expect(reply.body).toContain('data-error-line="2"');
});

it("shows a validator's and a checker's words in the reader's language", async () => {
  const { admin } = authoring;
  const source =
    "console.log('[uz] Xato\\n[en] Wrong\\n[ru] Неверно\\n(7)'); process.exit(/x/.test(readline()) ? 43 : 42);";
  await save('validator', { source });
  await save('checker');
  const [api, russian] = [await ApiClient.of(admin), { 'Accept-Language': 'ru' }];
  const run = { source: SOLUTIONS.wrong, language: 'javascript', input: 'x' };
  const path = await admin.submit('sum', SOLUTIONS.wrong);
  await admin.judged(path);
  expect((await admin.get(path, russian)).body).toContain('<samp>Значение 1 неверно.</samp>');
  expect((await api.send('GET', path, undefined, russian)).json.message).toMatch(/\nЗначение 1 неверно\.$/);
  expect((await admin.post(`${SUM}/tests`, { input: 'x' }, russian)).body).toContain(
    '<samp>Неверно\n(7)</samp>',
  );
  expect((await api.send('POST', '/runs', { ...run, problem: 'sum' }, russian)).json.runs[0].inputFault).toBe(
    'Неверно\n(7)',
  );
  expect((await api.send('POST', `${SUM}/tests`, { input: 'x' })).json.reason.message).toBe('Wrong\n(7)');
});

it('has working templates for a checker, an adapter, starter code and an interactor', async () => {
  expect((await save('checker')).state).toBe('applied');
  expect((await authoring.admin.judged(await authoring.admin.submit('sum', SOLUTIONS.wrong))).body).toContain(
    'Value 1 is wrong.',
  );
  await authoring.admin.edit(`${PROGRAMS}/adapter`);
  expect(await authoring.admin.verdict('sum', '(a, b) => a + b')).toBe('AC');
  await authoring.admin.edit(`${PROGRAMS}/starter`);
  expect((await authoring.site.guest().get('/problems/sum')).body).toContain('console.log(a, b);');

  for (const obstacle of ['checker', 'adapter']) {
    expect((await authoring.admin.edit(`${PROGRAMS}/interactor`)).status).toBe(409);
    await (
      await remove(obstacle)
    )();
  }
  await authoring.admin.post(
    `${(await save('reference', { source: 'print(eval(readline().replace(" ", "+ ")))' })).location}/apply`,
  );
  expect((await save('interactor')).state).toBe('applied');
  expect((await authoring.admin.get('/problems/sum')).body).toContain('<td></td><td><samp>3</samp></td>');
});

it("neither overwrites nor deletes another admin's program unseen", async () => {
  const [first, second] = await Promise.all(
    [1, 2].map(() => authoring.admin.openForm(`${PROGRAMS}/generator`)),
  );
  await first!({ source: 'print(1, 1)' });
  expect((await second!({ source: 'print(2, 2)' })).body).toContain('already named random');
  const path = `${PROGRAMS}/generator?key=random`;
  const [stale, removeStale] = [
    await authoring.admin.openForm(path),
    await remove('generator', '?key=random'),
  ];
  await authoring.admin.edit(path, { source: 'print(3, 3)' });
  expect([(await stale({ source: 'print(4, 4)' })).status, (await removeStale()).status]).toEqual([409, 409]);
  expect(editsOf(await authoring.admin.get(path)).source).toBe('print(3, 3)');
});

it('gives up an interactor only together with new answers', async () => {
  await authoring.admin.post(
    `${(await save('reference', { source: `const [a, b] = readline().split(' '); print(+a + +b);` })).location}/apply`,
  );
  await save('interactor');
  await authoring.admin.post(`${SUM}/tests`, { input: '-5 1' });
  expect((await authoring.admin.edit(`${SUM}/settings`, { comparison: 'tokens' })).status).toBe(400);
  const job = await authoring.admin.job(await (await remove('interactor'))());
  await authoring.admin.post(`${job.location}/apply`);
  expect([countsOf(job), await authoring.admin.verdict('sum', SOLUTIONS.right)]).toEqual([
    { changed: 1 },
    'AC',
  ]);
});

it('verifies again after a bad reference solver is rolled back', async () => {
  await authoring.admin.post(`${(await save('reference', { source: 'print(1)' })).location}/apply`);
  await authoring.admin.post(`${SUM}/versions/1/roll-back`, { latest: '2' });
  expect((await authoring.admin.job(await authoring.admin.post(`${SUM}/verify`))).body).toContain(
    'data-verified="true"',
  );
});

it('keeps the interactor of a hidden problem that a class is solving, while its tests have no answers', async () => {
  const { admin } = authoring;
  await authoring.hide();
  const added = await admin.edit(`${PROGRAMS}/interactor`, { source: 'process.exit(42)' });
  await admin.post(`${(await admin.job(added)).location}/apply`);
  await (
    await remove('reference')
  )();
  await assign(admin, await createClass(admin, '7A'));
  const refused = await (await remove('interactor'))();
  expect([refused.status, refused.body.includes('the tests need answers')]).toEqual([409, true]);
});
