import { randomBytes, scrypt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Benchmark, median, ratio, type Row, wallMsOf } from './measure.ts';
import { type Daemon, siteDaemon } from './operations/daemon.ts';
import { type Login, RIGHT, setStage, SLUG } from './operations/stage.ts';
import { Visitor } from './operations/visitor.ts';
import { PASSWORD } from './timed-site.ts';

const BURST = 300;
const COLD_BURST = 100;
const SCRYPT_COUNT = 8;
/** Long enough for the site to have read a burst's requests, and short enough that most of them still wait. */
const HEAD_START_MS = 300;

/** Of hashes alone, at the cost that release 0.1 used. */
async function scryptsPerSecond(): Promise<number> {
  const cost = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };
  const hash = (): Promise<unknown> =>
    new Promise((resolve) => scrypt(PASSWORD, randomBytes(16), 32, cost, resolve));
  return (
    (1000 * SCRYPT_COUNT) / (await wallMsOf(() => Promise.all(Array.from({ length: SCRYPT_COUNT }, hash))))
  );
}

async function logIn(site: Daemon, { username }: Login): Promise<void> {
  const guest = new Visitor(() => site.announced, { username, cookie: '' });
  await guest.ask('/login', { username, password: PASSWORD }).finally(() => guest.leave());
}

interface Burst {
  /** The logins that were unanswered when the other request was sent. */
  ahead: number;
  delayMs: number;
  burstMs: number;
}

/** Sends every login at once, and acts once while they wait. */
async function behindLogins(site: Daemon, users: Login[], act: () => Promise<number>): Promise<Burst> {
  let waiting = users.length;
  const burst = wallMsOf(() => Promise.all(users.map((user) => logIn(site, user).then(() => waiting--))));
  await sleep(HEAD_START_MS);
  const ahead = waiting;
  const [delayMs, burstMs] = await Promise.all([act(), burst]);
  return { ahead, delayMs, burstMs };
}

async function measure(site: Daemon, [own, ...users]: Login[]): Promise<Row[]> {
  const visitor = new Visitor(() => site.announced, own!);
  async function run(): Promise<number> {
    const form = { source: RIGHT, language: 'javascript', on: 'examples', author: own!.username };
    const { body, elapsedMs } = await visitor.ask(`/problems/${SLUG}/run`, form, 'application/json');
    if (!body.includes('data-run-verdict=\\"AC\\"')) throw new Error('The Run was not accepted');
    return elapsedMs;
  }
  const download = async (): Promise<number> =>
    (await visitor.ask(`/problems/${SLUG}/examples/1/input`)).elapsedMs;

  // The first start fills the compiler's cache, which the next two then find alike.
  await run();
  await site.crashAndRestart();
  const coldMs = await run();
  await site.crashAndRestart();
  const cold = await behindLogins(site, users.slice(0, COLD_BURST), run);
  const idleMs = median([await download(), await download(), await download()]);
  const warm = await behindLogins(site, users, download);
  visitor.leave();

  const [perSecond, scrypts] = [(1000 * BURST) / warm.burstMs, await scryptsPerSecond()];
  const delay = (work: string, { ahead, delayMs }: Burst, aloneMs: number): Row => ({
    work,
    'logins waiting': ahead,
    ms: delayMs,
    'alone ms': aloneMs,
    ratio: ratio(delayMs, aloneMs),
  });
  return [
    {
      work: `${BURST} logins at once`,
      'a second': perSecond,
      'scrypts a second': scrypts,
      ratio: ratio(perSecond, scrypts),
    },
    delay(`an example behind ${BURST}`, warm, idleMs),
    delay(`a first Run behind ${COLD_BURST}`, cold, coldMs),
  ];
}

export const logins: Benchmark = {
  description: 'a burst of logins, and how long it delays a download and a Run',
  async run(folder) {
    const { dataDirectory, users } = await setStage(folder, BURST + 1);
    const site = await siteDaemon(dataDirectory).start();
    try {
      return await measure(site, users);
    } finally {
      await site.stop();
    }
  },
};
