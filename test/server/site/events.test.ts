import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { EventClient } from '../../../bench/operations/event-client.ts';
import { createClass } from '../../support/classes.ts';
import { contestOf, minute, type Person, personOf, setClock } from '../../support/contests.ts';
import type { SiteClient } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

/** Longer than the site takes to notice a change of a contest. */
const SETTLE_MS = 600;
const STREAM_LIMIT = 12;
const OPEN = ['contest:open', 'standings:open'];

let site: TestSite;
let [jury, ali, rival] = [] as unknown as [Person, Person, Person];
const clients: EventClient[] = [];

async function listen(browser: SiteClient, topics: string[] = []) {
  const client = await EventClient.open(site.site.url, browser.cookieHeader, topics);
  clients.push(client);
  const heard = new Set<string>();
  client.on('topic', (topic) => heard.add(topic));
  return { heard, closed: client.closed };
}

type Listener = Awaited<ReturnType<typeof listen>>;

/** What each has heard since the last call. */
async function takeHeard(...listeners: Listener[]): Promise<string[][]> {
  // The short waits let an event cross its socket, even when a busy machine fires all the timers together.
  for (const delayMs of [SETTLE_MS, 20, 20, 20]) await sleep(delayMs);
  const taken = listeners.map(({ heard }) => [...heard].toSorted());
  for (const { heard } of listeners) heard.clear();
  return taken;
}

const streamCount = async () =>
  Number(/^hakam_event_streams (\d+)/m.exec((await jury.page.get('/metrics')).body)![1]);

async function closeAll(): Promise<void> {
  for (const client of clients.splice(0)) client.close();
  await expect.poll(streamCount).toBe(0);
}

beforeAll(async () => {
  setClock(-10);
  site = await TestSite.start({ settings: { streamLimit: STREAM_LIMIT } });
  [jury, ali, rival] = [
    await personOf(site, 'jury', 'admin'),
    await personOf(site, 'ali'),
    await personOf(site, 'rival'),
  ];
  await jury.api.post('/contests', contestOf('open', { freezeAt: minute(60) }));
  for (const { api } of [ali, rival]) await api.post('/contests/open/join');
});
afterEach(closeAll);
afterAll(async () => {
  vi.useRealTimers();
  await site.dispose();
});

describe('the events of a contest', () => {
  it('tell of its start, and of a verdict before the freeze', async () => {
    const [guest, author] = [await listen(site.guest(), OPEN), await listen(ali.page, ['contest:open'])];
    setClock(10);
    expect(await takeHeard(guest, author)).toEqual([['contest:open'], ['contest:open']]);
    const onlooker = await listen(rival.page, ['submission:1']);
    await ali.page.verdict('sum', SOLUTIONS.wrong);
    expect(await takeHeard(guest, author, onlooker)).toEqual([
      ['standings:open'],
      ['own:1'],
      ['submission:1'],
    ]);
  });

  it('tell of a verdict behind the freeze only its author and the organisers', async () => {
    setClock(70);
    const topics = [...OPEN, 'submission:2'];
    const outsiders = [await listen(site.guest(), topics), await listen(rival.page, topics)];
    const insiders = [await listen(ali.page, OPEN), await listen(jury.page, topics)];
    // The freeze itself is news.
    await takeHeard(...outsiders, ...insiders);
    const resume = site.pauseJudging();
    const path = await ali.page.submit('sum', SOLUTIONS.right);
    // Anyone may see that it was sent.
    expect((await takeHeard(...outsiders, ...insiders)).slice(0, 2)).toEqual([
      ['standings:open'],
      ['standings:open'],
    ]);
    resume();
    await ali.page.judged(path);
    expect(await takeHeard(...outsiders, ...insiders)).toEqual([
      [],
      [],
      ['contest:open', 'own:2', 'standings:open'],
      ['standings:open', 'submission:2'],
    ]);
  });

  it('carry a question and an answer only to those who may read them', async () => {
    const all = await Promise.all(
      [site.guest(), rival.page, ali.page, jury.page].map((browser) => listen(browser, ['contest:open'])),
    );
    const whoHeard = async () => (await takeHeard(...all)).map((topics) => topics.length);
    const { id } = (await ali.api.post('/contests/open/messages', { text: 'Why?' })).json;
    expect(await whoHeard()).toEqual([0, 0, 1, 1]);
    await jury.api.send('PUT', `/contests/open/messages/${id}/answer`, { text: 'So.' });
    expect(await whoHeard()).toEqual([0, 0, 1, 1]);
    await jury.api.post('/contests/open/messages', { text: 'Read it again.' });
    expect(await whoHeard()).toEqual([0, 1, 1, 1]);
  });

  it('of a class say nothing to an outsider, as if it did not exist', async () => {
    const classId = Number((await createClass(jury.page, '7-A', { Ali: ali.page })).split('/').at(-1));
    const times = { startsAt: minute(80), endsAt: minute(90) };
    await jury.api.post('/contests', contestOf('hidden', { admission: 'class', classId, ...times }));
    const topics = ['contest:hidden', 'standings:hidden', 'contest:absent'];
    const all = await Promise.all([site.guest(), rival.page, ali.page].map((each) => listen(each, topics)));
    await ali.api.post('/contests/hidden/join');
    setClock(80);
    await jury.api.post('/contests/hidden/messages', { text: 'Begin.' });
    expect(await takeHeard(...all)).toEqual([[], [], ['contest:hidden', 'standings:hidden']]);
  });

  it('follow the standings for one who gave the code after their stream had opened', async () => {
    const changes = { admission: 'code', startsAt: minute(81), endsAt: minute(83) };
    const { invitationCode: code } = (await jury.api.post('/contests', contestOf('coded', changes))).json;
    const early = await listen(ali.page, ['standings:coded']);
    await ali.api.post('/contests/coded/join', { code });
    await takeHeard(early);
    await rival.api.post('/contests/coded/join', { code });
    expect(await takeHeard(early)).toEqual([['standings:coded']]);
  });

  it('tell of each minute of a virtual run that began after the stream had opened', async () => {
    setClock(84);
    const early = await listen(ali.page, ['standings:coded']);
    expect((await ali.api.post('/contests/coded/join', { isVirtual: true })).status).toBe(200);
    await takeHeard(early);
    setClock(85);
    expect(await takeHeard(early)).toEqual([['standings:coded']]);
  });
});

describe('a stream', () => {
  it('ends when its user logs out, and their other browser keeps its own', async () => {
    const other = await site.guest().enter('/login', 'ali');
    const [leaving] = [await listen(other), await listen(ali.page)];
    await other.post('/logout');
    await leaving.closed;
    await expect.poll(streamCount).toBe(1);
  });

  it('falls silent when its user is blocked', async () => {
    const [blocked, other] = [await listen(rival.page, OPEN), await listen(ali.page, OPEN)];
    await jury.page.post('/admin/users/rival/block', { reason: 'Cheating' });
    await jury.api.post('/contests/open/messages', { text: 'Go on.' });
    expect(await takeHeard(blocked, other)).toEqual([[], ['contest:open']]);
  });

  it("replaces its user's oldest, and is refused past the limit, or past half of it for guests", async () => {
    const oldest = await listen(ali.page);
    for (let count = 0; count < 8; count++) await listen(ali.page);
    await oldest.closed;
    for (let count = 8; count < STREAM_LIMIT; count++) await listen(site.guest());
    await expect(listen(jury.page)).rejects.toThrow('429');

    await closeAll();
    for (let count = 0; count < STREAM_LIMIT / 2; count++) await listen(site.guest());
    await expect(listen(site.guest())).rejects.toThrow('429');
    await listen(jury.page);
  });

  it('is refused to a guest when the site requires a login', async () => {
    site.sql('UPDATE site_options SET is_login_required = 1 RETURNING id');
    await expect(listen(site.guest())).rejects.toThrow('303');
  });

  it('ends when the site stops', async () => {
    const { closed } = await listen(ali.page, OPEN);
    await site.restart();
    await closed;
    expect(site.complaints).toEqual([]);
  });
});
