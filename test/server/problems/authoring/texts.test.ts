import { expect, it } from 'vitest';
import { SUM, useAuthoring } from '../../../support/authoring.ts';
import { editsOf } from '../../../support/site-client.ts';

const STATEMENT = `${SUM}/statement`;
const PNG = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

const authoring = useAuthoring();
const page = async (query = '') => (await authoring.site.guest().get(`/problems/sum${query}`)).body;
const outdated = async () =>
  Array.from(
    (await authoring.admin.get(STATEMENT)).body.matchAll(/data-outdated="(\w+)"/g),
    ([, language]) => language,
  );

it('saves a statement and a name as text, with no new test set, and finds them', async () => {
  await authoring.admin.edit(STATEMENT, {
    'text-en': 'Count <b>melons</b>\r\n$x$',
    'name-en': ' "Melons" <i> ',
  });
  expect(await page()).toMatch(/<h1>&#34;Melons&#34; &lt;i&gt;<.*Count &lt;b&gt;melons.*<math/s);
  expect((await authoring.admin.get('/problems?q=melons')).body).toContain('/problems/sum');
  expect([authoring.versions(), authoring.site.count('test_sets')]).toEqual([2, 1]);
});

it('changes and logs nothing when a form is sent back untouched', async () => {
  for (const tab of ['statement', 'editorial', 'settings', 'subtasks']) {
    expect((await authoring.admin.edit(`${SUM}/${tab}`)).status).toBe(303);
  }
  await authoring.admin.job(await authoring.admin.edit(`${SUM}/programs/validator`));
  expect([authoring.versions(), authoring.site.count('admin_actions')]).toEqual([1, 0]);
});

it('marks translations that the original has left behind, until they change or are vouched for', async () => {
  await authoring.admin.edit(STATEMENT, { 'text-uz': 'Yangi.' });
  expect(await outdated()).toEqual([]);
  await authoring.admin.edit(STATEMENT, { 'text-en': 'New.' });
  expect(await outdated()).toEqual(['uz', 'ru']);
  await authoring.admin.edit(STATEMENT, { 'text-ru': 'Новое.' });
  expect(await outdated()).toEqual(['uz']);
  await authoring.admin.edit(STATEMENT, { 'current-uz': 'on' });
  expect(await outdated()).toEqual([]);
});

it("merges two admins' edits to different fields, and refuses a clash once", async () => {
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => authoring.admin.openForm(STATEMENT)));
  await first!({ 'text-en': 'First.' });
  expect((await second!({ 'text-ru': 'Второе.' })).status).toBe(303);
  const clash = await third!({ 'text-en': 'Third.', 'name-uz': 'Uchinchi' });
  expect(clash.status).toBe(409);
  expect(clash.body).toMatch(/data-clash="text-en".*<samp>First\./s);
  expect(await page()).toContain('First.');
  await authoring.admin.post(STATEMENT, editsOf(clash));
  expect(editsOf(await authoring.admin.get(STATEMENT))).toMatchObject({
    'text-en': 'Third.',
    'text-ru': 'Второе.',
    'name-uz': 'Uchinchi',
  });
});

it('keeps what was typed when it refuses, previews, or finds the session ended', async () => {
  const nameless = { 'name-uz': '', 'name-en': '', 'name-ru': ' ', 'text-en': '\n**Kept**' };
  const refused = await authoring.admin.edit(STATEMENT, nameless);
  expect([refused.status, editsOf(refused)]).toMatchObject([400, nameless]);
  expect((await authoring.admin.edit(STATEMENT, { ...nameless, redraw: '' })).body).toContain(
    '<strong>Kept</strong>',
  );
  const send = await authoring.admin.openForm(STATEMENT);
  await authoring.admin.post('/logout');
  expect((await send({ 'text-en': '"Kept"' })).body).toContain('name="text-en" value="&#34;Kept&#34;"');
  expect(await page()).not.toContain('Kept');
});

it('shows an uploaded image in the statement, and lets it run nothing', async () => {
  await authoring.admin.upload(`${SUM}/images`, {
    'C:\\Rasm 1.JPG': PNG,
    'схема.svg': '<svg onload="alert(1)"/>',
  });
  await authoring.admin.edit(STATEMENT, { 'text-en': '![a](Rasm-1.png) ![b](./схема.svg)' });
  const sources = Array.from((await page()).matchAll(/<img src="(\/problems.*?)"/g), ([, source]) => source!);
  const replies = await Promise.all(sources.map((source) => authoring.site.guest().get(source)));
  expect(replies.map(({ headers }) => headers.get('Content-Type'))).toEqual(['image/png', 'image/svg+xml']);
  expect(replies[1]!.headers.get('Content-Security-Policy')).toContain('sandbox');
});

it('deletes a picture only when no text shows it, and only the one that was seen', async () => {
  await authoring.admin.upload(`${SUM}/images`, { 'a.png': PNG });
  await authoring.admin.edit(`${SUM}/editorial`, { 'text-ru': '![](a.png)' });
  const seen = /name="seen" value="(\w+)"/.exec((await authoring.admin.get(`${SUM}/images`)).body)![1]!;
  const remove = () => authoring.admin.post(`${SUM}/images/a.png/delete`, { seen });
  expect(await remove()).toMatchObject({
    status: 409,
    body: expect.stringContaining('a.png (Russian): a text shows this file'),
  });
  await authoring.admin.edit(`${SUM}/editorial`, { 'text-ru': '' });
  expect([(await remove()).status, authoring.site.count('problem_images')]).toEqual([303, 0]);
  await authoring.admin.upload(`${SUM}/images`, { 'a.png': Buffer.concat([PNG, PNG]) });
  expect([(await remove()).status, authoring.site.count('problem_images')]).toEqual([409, 1]);
});

it('replaces a picture that is in use when asked to, and keeps the old one in its version', async () => {
  await authoring.admin.upload(`${SUM}/images`, { 'a.svg': '<svg id="old"/>' });
  await authoring.admin.edit(STATEMENT, { 'text-en': '![](a.svg)' });
  await authoring.admin.upload(`${SUM}/images`, { 'a.svg': '<svg id="new"/>' }, { replace: 'on' });
  expect((await authoring.admin.get('/problems/sum/images/a.svg')).body).toContain('new');
  expect((await authoring.admin.get(`${SUM}/versions/3/images/a.svg`)).body).toContain('old');
});

it('stores none of the images when one is refused', async () => {
  await authoring.admin.upload(`${SUM}/images`, { 'a.png': PNG });
  const refusals = [
    await authoring.admin.upload(`${SUM}/images`, { 'b.png': PNG, 'c.png': '<html>' }),
    await authoring.admin.upload(`${SUM}/images`, { 'b.png': PNG, 'a.png': Buffer.concat([PNG, PNG]) }),
    await authoring.admin.upload(`${SUM}/images`, { 'b.png': Buffer.concat([PNG], 16 * 1024 ** 2 + 1) }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([400, 409, 413]);
  expect(authoring.site.count('problem_images')).toBe(1);
});
