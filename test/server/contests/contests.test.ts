import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { changeSubmissions } from '../../support/community.ts';
import { contestOf, minute, type Person, personOf, rowsOf, setClock, START } from '../../support/contests.ts';
import { SEARCHABLE } from '../../support/searching.ts';
import { editsOf, textareaValue } from '../../support/site-client.ts';
import { GOLF, SOLUTIONS, SUBTASKS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

const HELPFUL = {
  ...GOLF,
  'generators/random.js': SEARCHABLE['generators/random.js'],
  'hakam.yaml': `${GOLF['hakam.yaml']}generators:
  random: { source: generators/random.js, min_size: 3, max_size: 3 }`,
};
const PLAIN = [
  'sum',
  'late',
  'short',
  'again',
  'coded',
  'replay',
  'talk',
  'borrowed',
  'longer',
  'erred',
  'both',
  'gone',
  'back',
  'open-ended',
];

let site: TestSite;
let [jury, colleague, ali, bek, dina] = [] as unknown as [Person, Person, Person, Person, Person];

beforeAll(async () => {
  const problems = {
    ...Object.fromEntries(PLAIN.map((slug) => [slug, {}])),
    parts: SUBTASKS,
    renamed: SUBTASKS,
    helpful: HELPFUL,
    secret: { 'problem.yaml': 'name: Unannounced' },
  };
  site = await TestSite.start({ problems });
  [jury, colleague] = [await personOf(site, 'jury', 'admin'), await personOf(site, 'colleague', 'teacher')];
  [ali, bek, dina] = [await personOf(site, 'ali'), await personOf(site, 'bek'), await personOf(site, 'dina')];
  await jury.page.post('/admin/problems/secret/hide');
});
beforeEach(() => setClock(-10));
afterAll(async () => {
  vi.useRealTimers();
  await site.dispose();
  if (site.logLines.some((line) => line.includes('"err"'))) throw new Error(site.logLines.join(''));
});

/** Each has problems of its own, as a submission counts in whatever contest is running with its problem. */
async function hold(slug: string, contestants: Person[], changes = {}) {
  const { status, json } = await jury.api.post(
    '/contests',
    contestOf(slug, { problems: [slug], ...changes }),
  );
  expect(status, `${json.detail}`).toBe(201);
  for (const { api } of contestants) expect((await api.post(`/contests/${slug}/join`)).status).toBe(200);
  return json;
}

describe('creating', () => {
  const day = minute(0).slice(0, 10);
  const FORM = {
    slug: 'typed',
    'title.ru': 'Тур <1>',
    'description.en': 'Bring a *pen*.',
    rules: 'ioi',
    admission: 'open',
    timeZone: 'Asia/Tashkent',
    startsAt: `${day}T10:00`,
    endsAt: `${day}T12:00`,
    'problem.A': 'http://x/problems/sum?lang=en',
  };

  test.each([
    [{ endsAt: `${day}T09:59` }, 'endsAt', 'must be after the start'],
    [{ endsAt: `${day}T10:00` }, 'endsAt', 'must be after the start'],
    [{ freezeAt: `${day}T12:00` }, 'freezeAt', 'between the start and the end'],
    [{ freezeAt: `${day}T09:00` }, 'freezeAt', 'between the start and the end'],
    [{ startsAt: '2027-02-30T10:00' }, 'startsAt', 'exist in Asia/Tashkent'],
    [{ timeZone: 'Tashkent' }, 'timeZone', 'no such time zone'],
    [{ 'title.ru': ' ' }, 'title.en', 'at least one language'],
    [{ 'problem.C': 'sum' }, 'problem.C', 'listed twice'],
    [{ 'problem.K': 'secret' }, 'problem.K', 'no problem secret that you can use'],
    [{ admission: 'class', classId: '1' }, 'classId', 'one of your classes'],
    [{ classId: '1' }, 'admission', 'not for a class'],
    [{ endsAt: '2099-01-01T00:00' }, 'endsAt', 'days is 14'],
    [{ slug: 'Two words' }, 'slug', 'Latin'],
  ])('%j is refused by its field, and what was typed is kept', async (changes, field, cause) => {
    const reply = await colleague.page.post('/new-contest', { ...FORM, ...changes });
    expect([reply.status, site.count('contests')]).toEqual([400, 0]);
    expect(/id="refusal".*/.exec(reply.body)?.[0]).toContain(cause);
    expect(/name="([^"]*)"[^>]*aria-invalid/.exec(reply.body)?.[1]).toBe(field);
    expect(editsOf(reply)).toMatchObject({
      ...FORM,
      ...changes,
      ...('classId' in changes && { classId: '' }),
    });
  });

  test('10:00 in Tashkent is stored as 05:00 UTC, and shown with the name of the zone', async () => {
    expect((await colleague.page.post('/new-contest', FORM)).location).toBe('/contests/typed/manage');
    expect(site.sql('SELECT starts_at FROM contests')).toEqual([{ starts_at: START }]);
    expect((await site.guest().get('/contests/typed')).body).toMatch(
      /Тур &lt;1&gt;[^]*<em>pen<\/em>[^]*10:00[^]*Asia\/Tashkent/,
    );
    expect((await colleague.page.post('/new-contest', FORM)).status).toBe(409);
    await colleague.page.edit('/contests/typed/edit', { timeZone: 'Europe/Moscow' });
    expect(site.sql('SELECT starts_at FROM contests')).toEqual([{ starts_at: START + 2 * 3_600_000 }]);
    expect((await colleague.page.post('/contests/typed/delete')).location).toBe('/contests');
  });

  test('the API names the field too', async () => {
    const { status, json } = await jury.api.post('/contests', contestOf('bad', { freezeAt: minute(121) }));
    expect([status, json.field]).toEqual([400, 'freezeAt']);
  });
});

test('icpc: a submission counts by any route, and neither upsolving nor an outsider changes the standings', async () => {
  await hold('sum', [ali, bek]);
  const send = (person: Person, source: string) =>
    person.api.post('/submissions', { problem: 'sum', contest: 'sum', language: 'javascript', source });
  expect((await send(ali, SOLUTIONS.right)).status).toBe(403);
  setClock(5);
  expect((await send(dina, SOLUTIONS.right)).status).toBe(403);
  await dina.page.verdict('sum', SOLUTIONS.right);
  for (const source of [SOLUTIONS.wrong, 'let let']) await ali.page.verdict('sum', source);
  setClock(17.9);
  await ali.page.judged(`/submissions/${(await send(ali, SOLUTIONS.right)).json.id}`);
  setClock(120);
  await bek.page.judged(`/submissions/${(await send(bek, SOLUTIONS.right)).json.id}`);
  expect(await rowsOf(dina, 'sum')).toEqual(['1 ali 1 37', '2 bek 0 0']);
  expect((await site.guest().download('/contests/sum/standings.csv?lang=en')).toString()).toBe(
    '\uFEFFPlace,User,Solved,Penalty,A: minute,A: rejections\r\n1,ali,1,37,17,1\r\n2,bek,0,0,,0\r\n',
  );
  expect((await dina.api.post('/contests/sum/join')).status).toBe(409);
  expect((await jury.page.post('/contests/sum/delete')).status).toBe(409);
});

test('a submission counts by when it was received, not when it was judged', async () => {
  await hold('late', [ali]);
  setClock(119.99);
  const resume = site.pauseJudging();
  const path = await ali.page.submit('late', SOLUTIONS.right);
  expect((await ali.api.get('/contests/late/standings')).json.rows[0].problems[0].pending).toBe(1);
  setClock(120.5);
  resume();
  await ali.page.judged(path);
  expect(await rowsOf(ali, 'late')).toEqual(['1 ali 1 119']);
});

test('ioi adds up the best of each subtask, and golf takes the shortest', async () => {
  await hold('parts', [ali], { rules: 'ioi' });
  await hold('short', [ali, bek], { rules: 'golf' });
  setClock(1);
  await ali.page.verdict('parts', SOLUTIONS.flawed);
  await ali.page.verdict('parts', SOLUTIONS.right.replace('a + b', 'a < 0 && b < 0 ? a + b : 0'));
  expect(await rowsOf(ali, 'parts')).toEqual(['1 ali 45 0']);
  for (const [{ page }, tail] of [
    [ali, '//..'],
    [bek, '//...'],
    [bek, '//'],
    [bek, '//.'],
  ] as const)
    await page.verdict('short', SOLUTIONS.right + tail);
  expect(await rowsOf(ali, 'short')).toEqual([
    `1 bek 1 ${SOLUTIONS.right.length + 2}`,
    `2 ali 1 ${SOLUTIONS.right.length + 4}`,
  ]);
});

test('rejudging and disqualifying update the standings', async () => {
  await hold('again', [ali, bek]);
  setClock(1);
  await ali.page.verdict('again', SOLUTIONS.flawed);
  setClock(2);
  await bek.page.verdict('again', SOLUTIONS.right);
  expect(await rowsOf(dina, 'again')).toEqual(['1 ali 1 1', '2 bek 1 2']);
  await jury.page.post('/admin/problems/again/tests', { input: '-5 1' });
  await jury.page.post(
    `${(await jury.page.job(await jury.page.post('/admin/problems/again/rejudge'))).location}/apply`,
  );
  expect(await rowsOf(dina, 'again')).toEqual(['1 bek 1 2', '2 ali 0 0']);
  expect((await colleague.page.post('/contests/again/disqualify', { username: 'bek' })).status).toBe(403);
  await jury.page.post('/contests/again/disqualify', { username: 'BEK' });
  expect(await rowsOf(dina, 'again')).toEqual(['1 ali 0 0']);
  await bek.page.post('/contests/again/join');
  expect((await bek.page.get('/contests/again')).body).toContain('You are disqualified');
  await jury.page.post('/contests/again/reinstate', { username: 'bek' });
  expect(await rowsOf(dina, 'again')).toEqual(['1 bek 1 2', '2 ali 0 0']);
});

test('an unpublished problem is out of sight until the start, then for contestants, and then for all', async () => {
  await hold('round', [ali], { problems: ['secret'] });
  const PATHS = [
    '/contests',
    '/problems',
    '/feed',
    '/users/ali',
    '/problems/secret',
    ...[
      '',
      '/standings',
      '/standings.csv',
      '/messages',
      '/submissions',
      '/projector',
      '/live?problems=&letters=',
    ].map((page) => `/contests/round${page}`),
  ];
  async function sees({ page, api }: Person) {
    const texts = await Promise.all([
      ...PATHS.map(async (path) => (await page.get(path)).body),
      api.get('/contests/round').then(({ text }) => text),
    ]);
    return texts.some((text) => text.includes('Unannounced'));
  }
  expect([await sees(ali), await sees(jury)]).toEqual([false, true]);
  setClock(0);
  expect(await ali.page.verdict('secret', SOLUTIONS.right)).toBe('AC');
  expect([await sees(ali), await sees(bek)]).toEqual([true, false]);
  setClock(120);
  expect(await bek.page.verdict('secret', SOLUTIONS.right)).toBe('AC');
  expect((await bek.page.get('/problems')).body).not.toContain('Unannounced');
  await jury.page.job(await jury.page.post('/admin/problems/secret/publish'));
  expect((await bek.page.get('/problems')).body).toContain('Unannounced');
  await jury.page.post('/admin/problems/secret/hide');
  expect((await bek.page.get('/problems/secret')).status).toBe(404);
});

test('while it runs, its problem gives no help to anyone, by any route', async () => {
  const shared = await bek.page.submit('helpful', `${SOLUTIONS.right} // sharedRemark`);
  await bek.page.judged(shared);
  await bek.page.post(`${shared}/share`);
  await dina.page.verdict('helpful', SOLUTIONS.right);
  const failed = await dina.page.submit('helpful', SOLUTIONS.leaky);
  await dina.page.judged(failed);
  await hold('helpful', [ali]);

  async function help() {
    const { page, api } = dina;
    const has = async (path: string, text: string) => (await page.get(path)).body.includes(text);
    const solution = { language: 'javascript', source: 'console.log(0)', input: '4000 321' };
    return {
      editorial: await has('/problems/helpful/editorial', 'The secret is'),
      sharedList: await has('/problems/helpful/solutions', `href="${shared}"`),
      sharedSource: await has(shared, 'sharedRemark'),
      sharedInEditor: await has(`/problems/helpful?from=${shared.split('/')[2]}`, 'sharedRemark'),
      sharedByApi: (await api.get(`${shared}/source`)).status === 200,
      hiddenTest: await has(failed, 'thrown70707'),
      hiddenFile: await has(`${failed}/tests/3/input`, '70707'),
      hiddenByApi: JSON.stringify((await api.get(failed)).json).includes('70707'),
      reference: (await page.post('/problems/helpful/run', { ...solution, on: 'input' })).body.includes(
        '4321',
      ),
      referenceByApi: JSON.stringify(
        (await api.post('/runs', { ...solution, problem: 'helpful' })).json,
      ).includes('4321'),
      search: (await page.post(`${failed}/search`)).status === 303,
    };
  }
  for (const [minutes, isGiven] of [
    [-1, true],
    [0, false],
    [120, true],
  ] as const) {
    setClock(minutes);
    expect(
      Object.entries(await help()).filter(([, given]) => given !== isGiven),
      `minute ${minutes}`,
    ).toEqual([]);
  }
});

test('a code lets one in however it is typed, and a class keeps its contest to itself', async () => {
  const { invitationCode } = await hold('coded', [], { admission: 'code' });
  expect((await ali.api.get('/contests/coded')).json.invitationCode).toBeUndefined();
  expect([
    (await ali.api.get('/contests/coded/standings')).status,
    (await ali.page.get('/contests/coded/live?standings=')).status,
  ]).toEqual([403, 403]);
  expect(await ali.page.post('/contests/coded/join', { code: 'guess' })).toMatchObject({
    status: 403,
    body: expect.stringContaining('value="guess"'),
  });
  await ali.page.post('/contests/coded/join', {
    code: ` ${invitationCode.toLowerCase().replace(/^.{5}/, '$&-')}`,
  });
  expect(await rowsOf(ali, 'coded')).toEqual(['1 ali 0 0']);

  const [{ id }] = site.sql<{ id: number }>(
    "INSERT INTO classes (teacher_id, name, created_at) VALUES (1, '9-A', 0) RETURNING id",
  ) as [{ id: number }];
  site.sql("INSERT INTO class_members SELECT ?, id, '' FROM users WHERE username = 'bek' RETURNING 1", id);
  await hold('in-class', [bek], { admission: 'class', classId: id, problems: ['coded'] });
  expect([
    (await ali.api.post('/contests/in-class/join')).status,
    (await ali.page.get('/contests')).body.includes('in-class'),
  ]).toEqual([404, false]);
});

test('a virtual contestant races the recorded standings, and does not change them', async () => {
  await hold('replay', [ali, bek]);
  setClock(30);
  await ali.page.verdict('replay', SOLUTIONS.right);
  expect((await dina.page.post('/contests/replay/virtual')).status).toBe(409);
  setClock(1000);
  expect([
    (await ali.page.post('/contests/replay/virtual')).status,
    (await dina.page.post('/contests/replay/virtual')).status,
  ]).toEqual([409, 303]);
  setClock(1020);
  expect((await dina.page.judged(await dina.page.submit('replay', SOLUTIONS.leaky))).body).not.toContain(
    'thrown70707',
  );
  await dina.page.verdict('replay', SOLUTIONS.right);
  expect(await rowsOf(dina, 'replay')).toEqual(['1 dina 1 40', '2 ali 0 0', '2 bek 0 0']);
  setClock(1031);
  expect(await rowsOf(dina, 'replay')).toEqual(['1 ali 1 30', '2 dina 1 40', '3 bek 0 0']);
  expect(await rowsOf(bek, 'replay')).toEqual(['1 ali 1 30', '2 bek 0 0']);
});

test("a question is its asker's until the answer is made public, and then has no name", async () => {
  await hold('talk', [ali, bek]);
  const read = async ({ api }: Person) =>
    (await api.get('/contests/talk/messages')).json.items.map((each: Record<string, string>) =>
      [each.asker, each.letter, each.question, each.answer].join('|'),
    );
  const outsider = await dina.page.post('/contests/talk/messages', { text: 'May I?' });
  expect([outsider.status, textareaValue(outsider, 'text')]).toEqual([403, 'May I?']);
  expect((await site.guest().post('/contests/talk/messages', { text: 'Logged out?' })).body).toContain(
    'Logged out?',
  );
  setClock(1);
  const { id } = (
    await ali.api.post('/contests/talk/messages', { text: 'Is <b>0</b> allowed?', letter: 'A' })
  ).json;
  await jury.page.post(`/contests/talk/messages/${id}`, { text: 'No.' });
  expect([await read(ali), await read(bek)]).toEqual([['ali|A|Is <b>0</b> allowed?|No.'], []]);
  await jury.page.post(`/contests/talk/messages/${id}`, { text: 'Yes.', isPublic: 'on' });
  setClock(2);
  await jury.page.post('/contests/talk/messages', { text: 'Lunch at one.' });
  expect([await read(bek), await read(dina)]).toEqual([
    ['|||Lunch at one.', '|A|Is <b>0</b> allowed?|Yes.'],
    [],
  ]);
  expect((await bek.page.get('/contests/talk/messages')).body).toContain('Is &lt;b&gt;0');
  expect((await bek.page.get('/problems/talk')).body).toContain('Lunch at one.');
});

test("a problem that its owner hides is not reached through another teacher's contest", async () => {
  await colleague.api.post('/contests', contestOf('borrowed', { problems: ['borrowed'] }));
  await ali.api.post('/contests/borrowed/join');
  await jury.page.post('/admin/problems/borrowed/hide', { confirmed: '1' });
  expect((await colleague.page.edit('/contests/borrowed/edit', { 'title.en': 'Saved again' })).status).toBe(
    303,
  );
  const statuses = () =>
    Promise.all([colleague, ali, bek].map(async ({ page }) => (await page.get('/problems/borrowed')).status));
  setClock(1);
  expect(await statuses()).toEqual([404, 404, 404]);
  setClock(200);
  await bek.page.post('/contests/borrowed/virtual');
  expect(await statuses()).toEqual([404, 404, 404]);
});

test('extending after the end takes in what was sent meanwhile, and a new title changes nothing else', async () => {
  await hold('longer', [ali], { freezeAt: minute(60.0001), title: { uz: 'Tur', en: 'Round' } });
  setClock(122);
  await ali.page.verdict('longer', SOLUTIONS.right);
  await jury.api.send('PATCH', '/contests/longer', { endsAt: minute(130), title: 'Long round' });
  expect([await rowsOf(ali, 'longer'), await rowsOf(jury, 'longer', '?view=jury')]).toEqual([
    ['1 ali 0 0'],
    ['1 ali 1 122'],
  ]);
  setClock(130);
  await jury.api.post('/contests/longer/reveal', { extent: 'all' });
  await jury.page.edit('/contests/longer/edit', { 'title.ru': 'Тур' });
  expect((await ali.api.get('/contests/longer?lang=uz')).json).toMatchObject({
    title: 'Tur',
    isFrozen: false,
  });
});

test('a form that was opened before an extension does not undo it', async () => {
  await hold('stale', [], { problems: ['talk'] });
  const send = await jury.page.openForm('/contests/stale/edit');
  await jury.api.send('PATCH', '/contests/stale', { endsAt: minute(150) });
  const stored = async () => (await jury.api.get('/contests/stale?lang=en')).json;

  expect((await send({ 'title.en': 'Renamed' })).status).toBe(303);
  expect(await stored()).toMatchObject({ title: 'Renamed', endsAt: minute(150) });

  const typed = `${minute(0).slice(0, 10)}T12:10`;
  const clash = await send({ endsAt: typed });
  expect([clash.status, clash.body.includes('data-clash="endsAt"'), clash.body.includes(typed)]).toEqual([
    409,
    true,
    true,
  ]);
  expect((await stored()).endsAt).toBe(minute(150));
});

test('a judge error is pending, and holds up the reveal until it is rejudged', async () => {
  await hold('erred', [ali], { freezeAt: minute(60) });
  setClock(10);
  const { json } = await ali.api.judged('erred', SOLUTIONS.right);
  changeSubmissions(site, "UPDATE submissions SET verdict = 'JE', score = 0 WHERE id = ?", json.id);
  expect((await ali.api.get('/contests/erred/standings')).json.rows[0].problems[0]).toMatchObject({
    pending: 1,
    rejections: 0,
  });

  setClock(120);
  const reveal = () => jury.api.post('/contests/erred/reveal', { extent: 'all' });
  expect((await reveal()).json.code).toBe('reveal.judge-error');
  const rejudge = await jury.api.settled(await jury.api.post('/admin/problems/erred/rejudge'));
  await jury.api.post(`${rejudge.path}/apply`);
  expect([(await reveal()).status, await rowsOf(ali, 'erred')]).toEqual([200, ['1 ali 1 10']]);
  expect((await jury.api.post('/contests/erred/join', { isVirtual: true })).json.code).toBe('contest.own');
});

test('without a freeze, results are not final while a judge error remains', async () => {
  await hold('open-ended', [ali]);
  setClock(10);
  const { json } = await ali.api.judged('open-ended', SOLUTIONS.right);
  const finality = async () => [
    (await bek.api.get('/contests/open-ended/standings')).json.isFinal,
    (await bek.page.get('/contests/open-ended/standings')).body.includes('data-not-final'),
  ];
  expect(await finality()).toEqual([false, false]);
  setClock(120);
  expect(await finality()).toEqual([true, false]);
  changeSubmissions(site, "UPDATE submissions SET verdict = 'JE', score = 0 WHERE id = ?", json.id);
  expect(await finality()).toEqual([false, true]);
});

test('a subtask that is renamed during the contest counts once', async () => {
  await hold('renamed', [ali], { rules: 'ioi' });
  setClock(10);
  const onlyNegative =
    "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); console.log(a * b > 0 && a < 1000 ? a + b : 0)";
  await ali.api.judged('renamed', onlyNegative);
  const { subtasks } = (await jury.api.get('/admin/problems/renamed')).json;
  const send = await jury.page.openForm('/admin/problems/renamed/subtasks');
  expect((await send({ 'name-0': 'easy', 'requires-2': 'easy' })).status).toBe(303);
  expect((await jury.api.get('/admin/problems/renamed')).json.subtasks[0].name).not.toBe(subtasks[0].name);
  await ali.api.judged('renamed', onlyNegative);
  expect(await rowsOf(ali, 'renamed')).toEqual(['1 ali 20 0']);
});

test('a solution counts in the contest that it was opened from', async () => {
  await hold('both', [ali]);
  await hold('both-later', [ali], { problems: ['both'], startsAt: minute(5) });
  setClock(10);
  const link = /href="(\/problems\/both\?[^"]*)"/.exec((await ali.page.get('/contests/both')).body)![1]!;
  const { body } = await ali.page.get(link);
  expect(body).toContain('href="/problems/both?contest=both-later"');
  const contest = /name="contest" value="(.*?)"/.exec(body)![1]!;
  const fields = { source: SOLUTIONS.right, language: 'javascript', contest };
  const page = await ali.page.judged((await ali.page.post('/problems/both/submit', fields)).location!);
  expect([await rowsOf(ali, 'both'), await rowsOf(ali, 'both-later')]).toEqual([
    ['1 ali 1 10'],
    ['1 ali 0 0'],
  ]);
  expect(page.body).toMatch(/from=\d+&amp;contest=both#solution/);
  expect((await ali.page.post('/problems/both/run', fields)).body).toContain('name="contest" value="both"');
});

test('a contestant who goes virtual keeps their row, and is back in the contest when it is extended', async () => {
  await hold('back', [ali, bek], { freezeAt: minute(100) });
  setClock(121);
  await jury.api.post('/contests/back/reveal', { extent: 'all' });
  for (const { api } of [ali, dina]) await api.post('/contests/back/join', { isVirtual: true });
  setClock(125);
  for (const { api } of [ali, dina]) await api.judged('back', SOLUTIONS.right);
  expect(await rowsOf(bek, 'back')).toEqual(['1 ali 0 0', '1 bek 0 0']);
  expect(await rowsOf(ali, 'back')).toEqual(['1 ali 1 4', '2 bek 0 0']);

  await jury.api.send('PATCH', '/contests/back', { endsAt: minute(150) });
  expect(await rowsOf(jury, 'back', '?view=jury')).toEqual(['1 ali 1 125', '2 bek 0 0']);
  expect((await dina.page.get('/contests/back')).body).toContain('data-way-in="join"');
  await dina.page.post('/contests/back/join');
  expect(await rowsOf(jury, 'back', '?view=jury')).toEqual(['1 ali 1 125', '1 dina 1 125', '3 bek 0 0']);
  expect(await rowsOf(bek, 'back')).toEqual(['1 ali 0 0', '1 bek 0 0', '1 dina 0 0']);
});

test('taking a problem away from a contest needs a second word, and contestants are told', async () => {
  await colleague.api.post('/contests', contestOf('gone', { problems: ['gone'] }));
  await ali.api.post('/contests/gone/join');
  setClock(10);
  for (const action of ['hide', 'archive', 'delete']) {
    const asked = await jury.page.post(`/admin/problems/gone/${action}?lang=en`);
    expect([asked.status, asked.body.includes('would lose it: 1.')]).toEqual([409, true]);
  }
  expect((await jury.api.send('DELETE', '/admin/problems/gone')).json.code).toBe('withdrawal.in-use');
  expect((await ali.page.get('/problems/gone')).status).toBe(200);

  expect((await jury.page.post('/admin/problems/gone/hide', { confirmed: '1' })).status).toBe(303);
  expect((await ali.page.get('/contests/gone')).body).toContain('data-withdrawn');
  expect((await ali.api.get('/problems/gone')).json.code).toBe('contest.problem-withdrawn');
  expect((await bek.api.get('/problems/gone')).json.code).toBe('problem.unknown');
  expect((await jury.api.send('DELETE', '/admin/problems/gone?force=true')).json.isDeleted).toBe(true);
});

test('a 27th problem is refused with the limit, and a time with seconds gets a field that takes them', async () => {
  const problems = Array.from({ length: 27 }, (_, index) => `p${index}`);
  expect((await jury.api.post('/contests', contestOf('many', { problems }))).json.code).toBe(
    'contest.problem-count',
  );
  await hold('seconds', [], { problems: ['talk'], startsAt: minute(0.5) });
  const { body } = await jury.page.get('/contests/seconds/edit');
  expect([...body.matchAll(/name="(\w+)" type="datetime-local" step="1"/g)].map(([, name]) => name)).toEqual([
    'startsAt',
  ]);
});
