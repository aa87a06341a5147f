// Where contests meet classes, authoring and each other, over time. The manual's matrix has one moment only.
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { countsOf } from '../../support/authoring.ts';
import { assign, createClass, refusalOf, refusedField } from '../../support/classes.ts';
import { contestOf, minute, type Person, personOf, rowsOf, setClock } from '../../support/contests.ts';
import { SEARCHABLE } from '../../support/searching.ts';
import { GOLF, SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

let site: TestSite;
let [jury, tutor, pupil, rival] = [] as unknown as [Person, Person, Person, Person];
let work: string;

beforeAll(async () => {
  setClock(-10);
  site = await TestSite.start({
    problems: { sum: GOLF, own: {}, secret: {}, swept: SEARCHABLE, early: {}, longer: {}, other: {} },
  });
  [jury, tutor] = [await personOf(site, 'jury', 'teacher'), await personOf(site, 'tutor', 'teacher')];
  [pupil, rival] = [await personOf(site, 'pupil'), await personOf(site, 'rival')];
  const own =
    'UPDATE problems SET owner_id = (SELECT id FROM users WHERE username = ?) WHERE slug = ? RETURNING id';
  site.sql(own, 'jury', 'secret');
  for (const slug of ['own', 'swept', 'longer']) site.sql(own, 'tutor', slug);
  await jury.page.post('/admin/problems/secret/hide');
  work = await assign(
    tutor.page,
    await createClass(tutor.page, '7-A', { Pupil: pupil.page, Rival: rival.page }),
    { others: 'early' },
  );
  await jury.api.post('/contests', contestOf('round', { problems: ['sum', 'own'] }));
  for (const { api } of [pupil, rival, tutor]) await api.post('/contests/round/join');
});
beforeEach(() => setClock(5));
afterAll(async () => {
  vi.useRealTimers();
  await site.dispose();
});

describe("a pupil's work in somebody else's contest", () => {
  async function placesThatShow(path: string, remark: string) {
    const paths = [path, `${work}/students/pupil`, `/problems/sum?from=${path.split('/')[2]}`];
    const shown = [];
    for (const each of paths) if ((await tutor.page.get(each)).body.includes(remark)) shown.push(each);
    return shown.length + Number((await tutor.api.get(`${path}/source`)).status === 200);
  }

  test('is closed to their teacher until the end, with a sentence that says why', async () => {
    const path = await pupil.page.submit('sum', `${SOLUTIONS.right} // firstRemark`);
    await pupil.page.judged(path);
    expect(await placesThatShow(path, 'firstRemark')).toBe(0);
    for (const each of [path, `${work}/students/pupil`])
      expect((await tutor.page.get(`${each}?lang=en`)).body).toContain(
        'Until that ends, only its organisers',
      );
    const compared = async () =>
      (
        await tutor.page.getFinished(
          `${work}/similarity?left=${path.split('/')[2]}&right=${path.split('/')[2]}`,
        )
      ).status;
    expect(await compared()).toBe(404);
    setClock(120);
    expect(await compared()).toBe(200);
    expect(await placesThatShow(path, 'firstRemark')).toBe(4);
  });

  test("stays closed when a later contest of the teacher's own takes it over", async () => {
    await tutor.api.post('/contests', contestOf('net', { startsAt: minute(4), endsAt: minute(10) }));
    await pupil.api.post('/contests/net/join');
    const path = await pupil.page.submit('sum', `${SOLUTIONS.right} // secondRemark`);
    await pupil.page.judged(path);
    expect(await rowsOf(tutor, 'net')).toEqual(['1 pupil 1 1']);
    expect(await placesThatShow(path, 'secondRemark')).toBe(0);
  });
});

test('joining afterwards hides nothing, and the similarity report says what it left out', async () => {
  await jury.api.post('/contests', contestOf('early', { problems: ['early'] }));
  const before = (await rival.api.judged('early', SOLUTIONS.right)).path;
  setClock(6);
  for (const { api } of [pupil, rival]) await api.post('/contests/early/join');
  const after = (await pupil.api.judged('early', SOLUTIONS.right)).path;
  const statusOf = async (path: string) => (await tutor.api.get(`${path}/source`)).status;
  expect([await statusOf(before), await statusOf(after)]).toEqual([200, 403]);
  const report = await tutor.page.getFinished(`${work}/similarity?problem=early`);
  expect(countsOf(report)).toEqual({ withheld: 1, compared: 0, short: 1 });
});

test("a search against accepted solutions names none that is in another's contest, or has since been frozen", async () => {
  await jury.api.post('/contests', contestOf('swept', { problems: ['swept'] }));
  await pupil.api.post('/contests/swept/join');
  for (const { api } of [pupil, rival]) await api.judged('swept', SOLUTIONS.flawed);
  const start = () => tutor.page.post('/admin/problems/swept/strength', { way: 'sweep', seconds: '5' });
  const namesIn = ({ body }: { body: string }) => ['pupil', 'rival'].filter((name) => body.includes(name));
  expect(namesIn(await tutor.page.job(await start()))).toEqual(['rival']);

  setClock(120);
  const later = await start();
  expect(namesIn(await tutor.page.job(later))).toEqual(['pupil', 'rival']);
  await jury.api.send('PATCH', '/contests/swept', { freezeAt: minute(1) });
  expect(namesIn(await tutor.page.job(later))).toEqual(['rival']);
});

test('new dates take in only what contestants sent to the same problems, just after the end', async () => {
  await jury.api.post('/contests', contestOf('longer', { problems: ['longer'], endsAt: minute(10) }));
  for (const { api } of [pupil, tutor]) await api.post('/contests/longer/join');
  const change = (changes: object) => jury.api.send('PATCH', '/contests/longer', changes);
  const taken = () =>
    site
      .sql<{
        line: string;
      }>(`SELECT username || ' ' || problems.slug AS line FROM submissions, contests, users, problems
        WHERE contests.id = contest_id AND users.id = user_id AND problems.id = problem_id AND contests.slug = 'longer'`)
      .map(({ line }) => line);
  setClock(11);
  for (const { api } of [pupil, tutor])
    for (const slug of ['longer', 'other']) await api.judged(slug, SOLUTIONS.right);
  await rival.api.post('/contests/longer/join', { isVirtual: true });
  await change({ endsAt: minute(20), problems: ['longer', 'other'] });
  expect(taken()).toEqual(['pupil longer']);
  expect((await rival.api.post('/contests/longer/join')).status).toBe(200);

  setClock(30);
  await pupil.api.judged('other', SOLUTIONS.right);
  await change({ startsAt: minute(40), endsAt: minute(50) });
  setClock(60);
  await pupil.api.judged('other', SOLUTIONS.right);
  setClock(3000);
  expect((await change({ endsAt: minute(3100) })).status).toBe(200);
  expect(taken()).toEqual(['pupil longer']);
});

describe('those who can read the tests', () => {
  test('cannot join their own contest after losing the role', async () => {
    const former = await personOf(site, 'former', 'teacher');
    await former.api.post('/contests', contestOf('former', { problems: ['other'] }));
    site.sql("UPDATE users SET role = 'user' WHERE username = 'former' RETURNING id");
    expect((await former.api.post('/contests/former/join')).json.code).toBe('contest.own');
  });

  test('cannot join their own contest', async () => {
    expect((await jury.api.post('/contests/round/join')).json.code).toBe('contest.own');
    expect(refusalOf(await jury.page.post('/contests/round/join?lang=en'))).toContain('their own contest');
    expect((await rowsOf(rival, 'round')).join()).not.toContain('jury');
  });

  test('earn nothing for their own problem', async () => {
    const solution = { problem: 'own', language: 'javascript', source: SOLUTIONS.right };
    expect((await tutor.api.post('/submissions', { ...solution, contest: 'round' })).json.code).toBe(
      'contest.own-problem',
    );
    expect(await tutor.page.verdict('own', SOLUTIONS.right)).toBe('AC');
    expect((await rowsOf(rival, 'round')).find((row: string) => row.includes('tutor'))).toMatch(/tutor 0 0$/);
  });

  test('earn nothing once they are made an admin', async () => {
    const climber = await personOf(site, 'climber');
    await climber.api.post('/contests/round/join');
    site.sql("UPDATE users SET role = 'admin' WHERE username = 'climber' RETURNING id");
    expect(await climber.page.verdict('sum', SOLUTIONS.right)).toBe('AC');
    expect((await rowsOf(rival, 'round')).find((row: string) => row.includes('climber'))).toMatch(
      /climber 0 0$/,
    );
  });
});

describe('dates in the past, at minute 5', () => {
  type Terms = [startsAt: number, endsAt: number, problem: string];
  const terms = ([startsAt, endsAt, problem]: Terms) => ({
    startsAt: minute(startsAt),
    endsAt: minute(endsAt),
    problems: [problem],
  });
  let count = 0;

  test.each<[string, Terms | undefined, Terms, string | undefined]>([
    ['a new contest that has ended', undefined, [-200, -100, 'secret'], 'contest.past-end'],
    ['a new contest that ended a minute ago', undefined, [2, 4, 'secret'], 'contest.past-end'],
    ['a new contest that began hours ago', undefined, [-200, 100, 'secret'], 'contest.past-start'],
    ['a new contest that begins about now', undefined, [0, 100, 'secret'], undefined],
    ['a past contest of published problems', undefined, [-200, -100, 'own'], undefined],
    [
      'moving a coming contest into the past',
      [50, 100, 'secret'],
      [-200, -100, 'secret'],
      'contest.past-end',
    ],
    ['moving its start far back', [50, 100, 'secret'], [-200, 100, 'secret'], 'contest.past-start'],
    [
      'moving the end of a running contest far back',
      [0, 100, 'secret'],
      [-200, -100, 'secret'],
      'contest.past-end',
    ],
    ['ending a running contest now', [0, 100, 'secret'], [0, 5, 'secret'], undefined],
    ['adding the problem to a running contest', [-200, 100, 'own'], [-200, 100, 'secret'], undefined],
    ['adding it to an ended one', [-200, -100, 'own'], [-200, -100, 'secret'], 'contest.past-end'],
  ])('%s', async (_, stored, typed, code) => {
    const slug = `dates-${++count}`;
    if (stored) await jury.api.post('/contests', contestOf(slug, terms(stored)));
    const reply = stored
      ? await jury.api.send('PATCH', `/contests/${slug}`, terms(typed))
      : await jury.api.post('/contests', contestOf(slug, terms(typed)));
    const guestsStatus = (await site.guest().get('/problems/secret')).status;
    await jury.api.send('DELETE', `/contests/${slug}`);

    expect([reply.status < 300, reply.json.code]).toEqual([code === undefined, code]);
    expect(guestsStatus).toBe(typed[1] === 5 ? 200 : 404);
  });

  test('the form names the field, keeps what was typed, and says whom a contest binds', async () => {
    const typed = {
      slug: 'slip',
      'title.en': 'Final',
      'problem.A': 'secret',
      rules: 'icpc',
      admission: 'open',
    };
    const times = { timeZone: 'UTC', startsAt: '2020-01-01T10:00', endsAt: '2020-01-01T12:00' };
    const reply = await jury.page.post('/new-contest?lang=en', { ...typed, ...times });
    expect([refusedField(reply), refusalOf(reply)]).toEqual([
      'endsAt',
      expect.stringContaining('unpublished problem secret'),
    ]);
    expect(reply.body).toContain('value="2020-01-01T12:00"');
    expect(reply.body).toContain('Everyone else keeps that help');
  });
});
