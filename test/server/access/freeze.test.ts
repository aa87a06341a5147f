import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { contestOf, minute, personOf, rowsOf, setClock } from '../../support/contests.ts';
import { GOLF, SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

const { right: AC, wrong: WA } = SOLUTIONS;
const CE = 'let let';

/** Two sites that differ only in what `ali` and `bek` sent during the freeze. */
async function play(hidden: string[]) {
  setClock(-10);
  const site = await TestSite.start({ problems: { sum: GOLF, next: {} } });
  const jury = await personOf(site, 'jury', 'teacher');
  const [ali, bek, rival] = [
    await personOf(site, 'ali'),
    await personOf(site, 'bek'),
    await personOf(site, 'rival'),
  ];
  await jury.api.post('/contests', contestOf('sum', { freezeAt: minute(60), problems: ['sum', 'next'] }));
  for (const { api } of [ali, bek, rival]) await api.post('/contests/sum/join');
  setClock(59);
  await rival.page.verdict('sum', AC);
  await ali.page.verdict('sum', WA);
  // What two runs of one program measure is never quite the same.
  site.sql('UPDATE submissions SET time_ms = 1, memory_kib = 1 RETURNING id');
  const senders = [
    [ali, 'sum'],
    [ali, 'sum'],
    [ali, 'sum'],
    [ali, 'next'],
    [bek, 'next'],
  ] as const;
  for (const [index, [{ page }, slug]] of senders.entries()) {
    setClock(60 + index);
    const path = await page.submit(slug, hidden[index]!);
    await page.judged(path);
    await page.post(`${path}/share`);
  }
  return { site, jury, ali, rival };
}

type World = Awaited<ReturnType<typeof play>>;
let worlds: [World, World];

beforeAll(async () => {
  worlds = [await play([CE, AC, WA, AC, AC]), await play([WA, WA, CE, WA, CE])];
});
afterAll(async () => {
  vi.useRealTimers();
  for (const { site } of worlds) await site.dispose();
});

/** Every address that answers a GET, with each submission and contestant in turn. */
async function allThatIsSeen({ site, rival }: World) {
  const values: Record<string, string[]> = {
    slug: ['sum', 'next'],
    id: ['3', '4', '5', '6', '7'],
    username: ['ali', 'bek'],
    file: ['input'],
  };
  const expand = (path: string): string[] => {
    const name = /:(\w+)/.exec(path)?.[1];
    return name
      ? (values[name] ?? ['1']).flatMap((value) => expand(path.replace(`:${name}`, value)))
      : [path];
  };
  const paths = [
    ...site.site.routes
      .filter(
        ({ method, path }) =>
          method === 'get' && !/^\/(api\/v1\/)?admin|^\/(settings|api$)|openapi/.test(path),
      )
      .flatMap(({ path }) => expand(path)),
    '/contests/sum/live?standings=&projected=&place=&problems=&letters=&clock=&notice=&messages=',
    '/contests/sum/standings?view=jury',
    '/api/v1/contests/sum/standings?view=jury',
    ...['AC', 'WA', 'CE'].map((verdict) => `/feed?verdict=${verdict}`),
    '/problems?sort=most-solved',
    '/problems/sum?from=4',
  ];
  const seen: Record<string, string> = {};
  for (const path of paths) {
    const { status, body } = await rival.page.get(path, { Authorization: `Bearer ${rival.api.token}` });
    seen[path] = `${status} ${body.replace(/nonce="[^"]*"|name="key" value="[^"]*"|127\.0\.0\.1:\d+/g, '')}`;
  }
  return seen;
}

test.each([90, 500])(
  'at minute %i, nothing that a rival can fetch depends on the hidden verdicts',
  async (minutes) => {
    setClock(minutes);
    const [one, other] = [await allThatIsSeen(worlds[0]), await allThatIsSeen(worlds[1])];
    expect(one['/contests/sum/standings']).toContain('? 3');
    expect(one['/contests/sum/live']).toContain('"pollMs":18');
    expect(one).toEqual(other);
  },
);

test('the author and the organiser see through the freeze', async () => {
  setClock(90);
  const [{ ali, jury }] = worlds;
  expect([
    (await ali.api.get('/submissions/4')).json.verdict,
    (await jury.api.get('/submissions/4')).json.verdict,
  ]).toEqual(['AC', 'AC']);
  expect(await rowsOf(jury, 'sum')).toEqual(['1 rival 1 59', '2 ali 0 0', '2 bek 0 0']);
  expect(await rowsOf(jury, 'sum', '?view=jury')).toEqual(['1 ali 2 144', '2 rival 1 59', '3 bek 1 64']);
  expect((await jury.api.post('/contests/sum/reveal')).status).toBe(409);
});

test('the reveal goes from the bottom, a cell at a time, and then the rest of the site catches up', async () => {
  setClock(500);
  const [{ jury, rival }] = worlds;
  const steps = [];
  while ((await jury.api.post('/contests/sum/reveal')).json.isFrozen)
    steps.push((await rowsOf(rival, 'sum')).join(', '));
  expect(steps).toEqual([
    '1 rival 1 59, 2 bek 1 64, 3 ali 0 0',
    '1 rival 1 59, 2 bek 1 64, 3 ali 1 81',
    '1 ali 2 144, 2 rival 1 59, 3 bek 1 64',
  ]);
  expect(
    (await rival.api.get('/problems')).json.items.map(
      ({ solverCount }: { solverCount: number }) => solverCount,
    ),
  ).toEqual([2, 2]);
  expect((await rival.page.get('/problems/sum/golf')).body).toContain('/users/ali');
  expect(await allThatIsSeen(worlds[0])).not.toEqual(await allThatIsSeen(worlds[1]));
});

test('moving or removing the freeze moves what is hidden', async () => {
  setClock(90);
  const [, { jury, rival }] = worlds;
  const pendingWith = async (freezeAt: string | null) => {
    await jury.api.send('PATCH', '/contests/sum', { freezeAt });
    return (await rival.api.get('/contests/sum/standings')).json.rows
      .flatMap((row: { problems: { pending: number }[] }) => row.problems)
      .reduce((sum: number, { pending }: { pending: number }) => sum + pending, 0);
  };
  expect([await pendingWith(minute(63)), await pendingWith(minute(59)), await pendingWith(null)]).toEqual([
    2, 7, 0,
  ]);
});
