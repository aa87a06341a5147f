import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Benchmark, Row } from '../measure.ts';
import { cpuMs, peakResidentMib, treeCpuMs } from '../processes.ts';
import { recordedWorkerDaemon, siteDaemon, workerDaemon } from './daemon.ts';
import { RedisServer } from './redis-server.ts';
import { RIGHT, setStage, SLUG } from './stage.ts';
import { Visitor } from './visitor.ts';

const USER_COUNT = 10_000;
/** Until V8 has compiled them, requests cost two or three times as much. */
const WARM_UP_COUNT = 1500;
const JUDGED_COUNT = 300;
const LANES = 8;
const SHORT_QUEUE = 2;

/** CPU time and not wall time, so that the figures hold on a machine that does other work. */
export const costs: Benchmark = {
  description: 'the CPU time of each thing that a contest asks of a site, Redis and a worker',
  async run(folder) {
    const { dataDirectory, users } = await setStage(folder, USER_COUNT);
    const redis = await RedisServer.start();
    const site = siteDaemon(dataDirectory, [
      '--queue',
      redis.url,
      '--workers',
      '1',
      '--processes',
      '1',
      '--queue-limit',
      '20000',
    ]);
    const worker = workerDaemon(redis.url, join(folder, 'cache'));
    const standIn = recordedWorkerDaemon(redis.url, join(folder, 'cache'), LANES);
    const rows: Row[] = [];

    /** Does `act` as users `0` to `count - 1`, each on a new connection. */
    async function asUsers(
      count: number,
      act: (visitor: Visitor, index: number) => Promise<unknown>,
      lanes = LANES,
    ): Promise<void> {
      const waiting = users.slice(0, count).entries();
      const lane = async (): Promise<void> => {
        for (const [index, login] of waiting) {
          const visitor = new Visitor(() => site.announced, login);
          await act(visitor, index).finally(() => visitor.leave());
        }
      };
      await Promise.all(Array.from({ length: lanes }, lane));
    }

    async function measure(
      work: string,
      count: number,
      act: () => Promise<unknown>,
      hasWorker = false,
    ): Promise<void> {
      const read = (): Record<string, number> => ({
        'site ms': cpuMs(site.pid),
        'of it, main thread': cpuMs(site.pid, site.pid),
        ...(hasWorker && { 'redis ms': cpuMs(redis.pid), 'worker ms': treeCpuMs(worker.pid) }),
      });
      const before = read();
      await act();
      const each = Object.entries(read()).map(([name, ms]) => [name, (ms - before[name]!) / count]);
      rows.push({ work, ...Object.fromEntries(each) });
    }

    const measureEach = (work: string, count: number, act: Parameters<typeof asUsers>[1]): Promise<void> =>
      measure(work, count, () => asUsers(count, act));
    const submit = (visitor: Visitor, index: number): Promise<unknown> =>
      visitor.submit(`// ${index}\n${RIGHT}`, '');
    /** Outside a contest, so the page has yet to open its stream. */
    async function solve(visitor: Visitor, index: number): Promise<void> {
      const { id, body } = await visitor.submit(`// again ${index}\n${RIGHT}`, '');
      if ((await visitor.watch(id, body)) !== 'AC') throw new Error(`Submission ${id} was not accepted`);
    }
    const storedBytes = (): number => statSync(join(dataDirectory, 'hakam.sqlite')).size;

    try {
      await site.start();
      await standIn.start();
      await asUsers(WARM_UP_COUNT, (visitor, index) =>
        visitor.ask(`/problems/${SLUG}`).then(() => solve(visitor, index)),
      );
      await standIn.stop('SIGTERM');
      await measureEach('a problem page', 2000, (visitor) => visitor.ask(`/problems/${SLUG}`));
      await measureEach('taking a submission', JUDGED_COUNT, submit);
      await worker.start();
      const last = new Visitor(() => site.announced, users[0]!);
      await measure(
        'judging it, 20 tiny tests',
        JUDGED_COUNT,
        () => last.follow(WARM_UP_COUNT + JUDGED_COUNT).finally(() => last.leave()),
        true,
      );
      await measure(
        'a whole life: sending, judging, events, verdict',
        JUDGED_COUNT,
        () => asUsers(JUDGED_COUNT, solve, SHORT_QUEUE),
        true,
      );
      await measureEach('opening an event stream', 2000, (visitor) => visitor.listen());
      await measureEach('saving a draft', 2000, (visitor, index) =>
        visitor.ask(`/problems/${SLUG}/draft`, {
          source: `// ${index}`,
          language: 'javascript',
          author: visitor.username,
        }),
      );
      await measureEach('fetching a verdict', 2000, (visitor, index) =>
        visitor.ask(`/submissions/${1 + (index % JUDGED_COUNT)}/verdict`),
      );
      const run = { source: RIGHT, language: 'javascript' };
      await measure(
        'a Run, one example',
        200,
        () => asUsers(200, (visitor) => visitor.ask(`/problems/${SLUG}/run`, run, 'application/json')),
        true,
      );
      const workerMib = peakResidentMib(worker.pid);
      await worker.stop('SIGTERM');
      await measureEach('taking one, as the queue grows to 10,000', USER_COUNT, submit);
      await measureEach('fetching a place in that queue', 2000, (visitor, index) =>
        visitor.ask(`/submissions/${WARM_UP_COUNT + 2 * JUDGED_COUNT + 1 + index * 5}/verdict`),
      );
      const siteMib = peakResidentMib(site.pid);
      await measureEach('a login', 200, (visitor) => visitor.logIn());
      await site.stop('SIGTERM');
      console.log(
        `At the peak, the site held ${siteMib.toFixed(0)} MiB and the worker ${workerMib.toFixed(0)} MiB. The database is ${(storedBytes() / 1024 ** 2).toFixed(1)} MiB.`,
      );
      return rows;
    } finally {
      for (const daemon of [standIn, worker, site, redis]) await daemon.stop();
    }
  },
};
