import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Database } from '../server/platform/database/database.ts';
import { openDatabase } from '../server/platform/database/open.ts';
import { type Counted, recount, RETURNING_COUNTED } from '../server/submissions/recount.ts';
import { CONTEST, LONG_SLUG, setLargeContest } from './large-contest.ts';
import { type Benchmark, interleave, ratio, type Row } from './measure.ts';
import { Daemon } from './operations/daemon.ts';
import { RedisServer } from './operations/redis-server.ts';
import { type Login, RIGHT } from './operations/stage.ts';
import { Visitor } from './operations/visitor.ts';
import { mainThreadMs } from './processes.ts';
import { EMPTY_EXPRESS, TimedSite } from './timed-site.ts';

const CONTESTANTS = 2000;
const LANES = 8;
const [WARM_UP_ROUNDS, ROUNDS] = [3, 5];
const PAGES_A_ROUND = 400;
const SUBMISSIONS_A_ROUND = { here: 24, remote: 160 };
const SUBMISSIONS_A_LANE = 4;
const PAGES_A_VERDICT = 50;
const BASELINE = 'an empty Express route';

type Measurements = Record<string, () => Promise<number>>;
type Act = (visitor: Visitor, index: number) => Promise<unknown>;

/** As another process of the site would store it. */
function changeVerdict(database: Database, submissionId: number): void {
  const sql = `UPDATE submissions SET verdict = iif(verdict = 'AC', 'WA', 'AC') WHERE id = ? ${RETURNING_COUNTED}`;
  database.transaction(() => recount(database, database.all<Counted>(sql, submissionId)));
}

/** The main thread's CPU time for each of `count` acts. A few connections stay open, and the users take turns on them. */
export function costOf(
  site: TimedSite,
  logins: Login[],
  count: number,
  act: Act,
  laneCount = LANES,
): () => Promise<number> {
  const lanes = Array.from({ length: laneCount }, () => {
    const login = { username: '', cookie: '' };
    return { login, visitor: new Visitor(() => site.url, login) };
  });
  let done = 0;
  return async () => {
    const [end, beforeMs] = [done + count, mainThreadMs(site.pid)];
    await Promise.all(
      lanes.map(async ({ login, visitor }) => {
        while (done < end) {
          Object.assign(login, logins[done % logins.length]);
          await act(visitor, done++);
        }
      }),
    );
    return (mainThreadMs(site.pid) - beforeMs) / count;
  };
}

export function siteCosts(site: TimedSite, database: Database, contestants: Login[]): Measurements {
  const page = (path: string, logins = contestants): (() => Promise<number>) =>
    costOf(site, logins, PAGES_A_ROUND, (visitor) => visitor.ask(path));
  return {
    'a problem, for a guest': page('/problems/catalogue-0', []),
    'a problem, for a user': page('/problems/catalogue-0'),
    'a problem in the contest': page(`/problems/${LONG_SLUG}`),
    'the catalogue, for a guest': page('/problems', []),
    'the catalogue, for a user': page('/problems'),
    'the standings, for a guest': page(`${CONTEST}/standings`, []),
    'the standings, for a contestant': page(`${CONTEST}/standings`),
    [`the same, with a verdict every ${PAGES_A_VERDICT} views`]: costOf(
      site,
      contestants,
      PAGES_A_ROUND,
      (visitor, index) => {
        if (index % PAGES_A_VERDICT === 0) changeVerdict(database, index + 1);
        return visitor.ask(`${CONTEST}/standings`);
      },
    ),
  };
}

/** Taken, queued, judged and stored. The benchmark reads the verdict from the database, so no poll is counted. */
export function submissionCost(
  site: TimedSite,
  database: Database,
  contestants: Login[],
  count: number,
): () => Promise<number> {
  return costOf(
    site,
    contestants,
    count,
    async (visitor, index) => {
      const { id } = await visitor.submit(`// ${index}\n${RIGHT}`, `key-${index}`);
      const verdictOf = (): string | null =>
        database.one<{ verdict: string | null }>('SELECT verdict FROM submissions WHERE id = ?', id).verdict;
      while (!verdictOf()) await sleep(50);
      if (verdictOf() !== 'AC') throw new Error(`A right solution got ${verdictOf()}`);
    },
    count / SUBMISSIONS_A_LANE,
  );
}

/** It replays a verdict, as two cores cannot judge at the pace of a large contest. */
export function recordedWorker(queueUrl: string, folder: string): Daemon {
  const program = fileURLToPath(new URL('operations/recorded-worker.js', import.meta.url));
  const command = [
    process.execPath,
    program,
    queueUrl,
    join(folder, 'cache'),
    String(SUBMISSIONS_A_ROUND.remote / SUBMISSIONS_A_LANE),
  ];
  return new Daemon(command, /takes jobs from (\S+)\n/);
}

export const pageCosts: Benchmark = {
  description: `the main thread's CPU time for a request, in a contest of ${CONTESTANTS}, against an empty Express route`,
  async run(folder): Promise<Row[]> {
    const { dataDirectory, users } = await setLargeContest(folder, CONTESTANTS);
    const contestants = users.slice(1);
    const [site, remote] = [new TimedSite(dataDirectory), new TimedSite(join(folder, 'remote'))];
    cpSync(site.folder, remote.folder, { recursive: true });
    const empty = new TimedSite(folder, EMPTY_EXPRESS);
    const [database, remoteDatabase] = [openDatabase(site.folder), openDatabase(remote.folder)];
    const redis = await RedisServer.start();
    const worker = recordedWorker(redis.url, folder);
    try {
      await Promise.all([
        site.start(),
        empty.start(),
        remote.start(['--queue', redis.url, '--workers', '1']),
      ]);
      await worker.start();
      const measurements: Measurements = {
        [BASELINE]: costOf(empty, [], 4 * PAGES_A_ROUND, (visitor) => visitor.ask('/')),
        ...siteCosts(site, database, contestants),
        'a submission of 20 tests, judged here': submissionCost(
          site,
          database,
          contestants,
          SUBMISSIONS_A_ROUND.here,
        ),
        'the same, judged by a worker': submissionCost(
          remote,
          remoteDatabase,
          contestants,
          SUBMISSIONS_A_ROUND.remote,
        ),
      };
      await interleave(WARM_UP_ROUNDS, measurements);
      const ms = await interleave(ROUNDS, measurements);
      return Object.entries(ms).map(([work, own]) => ({
        work,
        'CPU ms': own.toFixed(3),
        'of the empty route': ratio(own, ms[BASELINE]!),
      }));
    } finally {
      for (const each of [database, remoteDatabase]) each.close();
      for (const each of [worker, site, remote, empty, redis]) await each.stop();
    }
  },
};
