import { availableParallelism, setPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../../server/platform/database/database.ts';
import { type Benchmark, formatTable, percentile, ratio, type Row, wallMsOf } from '../measure.ts';
import { cpuMs, peakResidentMib, siteProcesses, treeCpuMs } from '../processes.ts';
import { CONTEST_SECONDS, Crowd, EACH } from './contest-crowd.ts';
import { CONTEST, CONTEST_SLUG, setContestStage } from './contest-stage.ts';
import { type Daemon, recordedWorkerDaemon, siteDaemon } from './daemon.ts';
import { PageProbe } from './page-probe.ts';
import { RedisServer } from './redis-server.ts';
import { type Login, SLUG } from './stage.ts';
import { Visitor } from './visitor.ts';

const CONTESTANTS = Number(process.env.CONTESTANTS ?? 10_000);
/** With FULL=1, everybody types a password, and the peak lasts until everybody has submitted. */
const IS_FULL = process.env.FULL === '1';
const LOGINS = IS_FULL ? CONTESTANTS : Math.min(CONTESTANTS, 500);
const PEAK_PACE = 3;
/** The quiet time covers one ping of every stream. */
const SECONDS = { idle: 5, quiet: 25, average: 15, peak: IS_FULL ? 310 : 20 };
const RECORDED_THREADS = 120;
const ANNOUNCEMENT = 'Read problem A again.';
const LOWEST_PRIORITY = 19;

const perSecond = (each: number, pace: number): number => (pace * each * CONTESTANTS) / CONTEST_SECONDS;

interface Scene {
  site: Daemon;
  worker: Daemon;
  database: Database;
  crowd: Crowd;
  organiser: Visitor;
  probe: PageProbe;
}

/** The first of each kind is really judged, which shows how many cores the contest would need. */
async function reportJudging({ crowd, worker }: Scene): Promise<void> {
  const [first] = crowd.contestants;
  async function secondsOf(work: () => Promise<void>): Promise<number> {
    const beforeMs = treeCpuMs(worker.pid);
    await work();
    return (treeCpuMs(worker.pid) - beforeMs) / 1000;
  }
  await first!.openPage(SLUG);
  await crowd.submit(first!, 'WA');
  const submission = await secondsOf(() => crowd.submit(first!, 'AC'));
  const run = await secondsOf(() => crowd.run(first!));
  const cores = (pace: number): number =>
    perSecond(EACH.submissions, pace) * submission + perSecond(EACH.runs, pace) * run;
  console.log(
    `Judging takes ${submission.toFixed(2)} CPU seconds for a submission and ${run.toFixed(2)} for a Run. The contest needs ` +
      `${cores(1).toFixed(0)} judging cores on average and ${cores(PEAK_PACE).toFixed(0)} at the peak, which is ` +
      `${Math.ceil(cores(PEAK_PACE) / 8)} workers of 8 cores.\nThis machine has ${availableParallelism()} cores, so from ` +
      'here on a worker replays those verdicts at their own pace.',
  );
}

/** Of any of the site's processes, since the last call. */
async function takeLongestStallMs(site: Daemon): Promise<number> {
  const pids = siteProcesses(site.pid);
  const read = (): number[] =>
    Array.from(site.output.matchAll(/Longest stall: (\S+)/g), ([, ms]) => Number(ms));
  site.output = '';
  for (const pid of pids) process.kill(pid, 'SIGUSR2');
  while (read().length < pids.length) await sleep(10);
  return Math.max(...read());
}

/** Shares of one core. */
async function cpuDuring(site: Daemon, work: () => Promise<unknown>): Promise<Row> {
  const read = (): number[] => [
    cpuMs(site.pid, site.pid),
    siteProcesses(site.pid).reduce((sum, pid) => sum + cpuMs(pid), 0),
  ];
  const before = read();
  const wallMs = await wallMsOf(work);
  const [main, all] = read().map((ms, index) => `${((100 * (ms - before[index]!)) / wallMs).toFixed(1)}%`);
  return { seconds: wallMs / 1000, 'main thread': main!, 'whole site': all! };
}

async function announce({ crowd, organiser }: Scene): Promise<void> {
  const told = new Set<unknown>();
  for (const each of crowd.contestants) each.onPart = (html) => html.includes(ANNOUNCEMENT) && told.add(each);
  await organiser.ask(`${CONTEST}/messages`, { text: ANNOUNCEMENT });
  for (const endMs = performance.now() + 120_000; told.size < CONTESTANTS; await sleep(20))
    if (performance.now() > endMs)
      throw new Error(`${CONTESTANTS - told.size} pages missed the announcement`);
  for (const each of crowd.contestants) each.onPart = undefined;
}

async function play(scene: Scene, phase: 'average' | 'peak', idleMs: number): Promise<Row> {
  const { site, crowd, probe, database } = scene;
  const from = crowd.seen.length;
  await Promise.all([probe.takeP95(), takeLongestStallMs(site)]);
  const cpu = await cpuDuring(site, () => crowd.play(SECONDS[phase], phase === 'peak' ? PEAK_PACE : 1));
  const [pageMs, stallMs] = await Promise.all([probe.takeP95(), takeLongestStallMs(site)]);
  const sql = 'SELECT judged_at AS judgedAt FROM results WHERE submission_id = ?';
  const delaysMs = crowd.seen
    .slice(from)
    .map(({ id, shownAt }) => shownAt - database.one<{ judgedAt: number }>(sql, id).judgedAt);
  return {
    phase: `the ${phase} rate`,
    ...cpu,
    'page p95 ms': pageMs,
    'of idle': ratio(pageMs, idleMs),
    verdicts: delaysMs.length,
    'shown after ms, p50': percentile(delaysMs, 50),
    p95: percentile(delaysMs, 95),
    'longest stall ms': stallMs,
  };
}

/** What the pages were shown must be what is stored, and what the standings count. */
async function check({ crowd, database, organiser }: Scene): Promise<void> {
  if (crowd.errors.length > 0)
    throw new Error(`There were ${crowd.errors.length} errors`, { cause: crowd.errors[0] });
  const stored = database.all<{ id: number; verdict: string }>('SELECT id, verdict FROM submissions');
  const shown = new Map(crowd.seen.map(({ id, verdict }) => [id, verdict]));
  if (stored.length !== crowd.seen.length || stored.some(({ id, verdict }) => shown.get(id) !== verdict))
    throw new Error('The verdicts that were shown are not those that are stored');
  const solved = new Set(
    crowd.seen.filter(({ verdict }) => verdict === 'AC').map(({ username, slug }) => `${username} ${slug}`),
  );
  const { rows } = JSON.parse((await organiser.ask(`/api/v1/contests/${CONTEST_SLUG}/standings`)).body) as {
    rows: { score: number }[];
  };
  if (rows.reduce((sum, { score }) => sum + score, 0) !== solved.size)
    throw new Error('The standings count other solves');
  const lost = crowd.contestants.filter(({ isListening }) => !isListening).length;
  if (lost > 0) throw new Error(`${lost} event streams were lost`);
  console.log(
    `There was no error. All ${stored.length} verdicts were shown, and the standings count all ${solved.size} solves.`,
  );
}

async function measure(scene: Scene): Promise<Row[]> {
  const { site, crowd, probe } = scene;
  const rows: Row[] = [];
  const note = async (phase: string, work: () => Promise<unknown>): Promise<void> =>
    void rows.push({ phase, ...(await cpuDuring(site, work)) });
  await reportJudging(scene);
  await note(`${LOGINS} log in`, () => crowd.each(LOGINS, (each) => each.logIn()));
  await note(`${CONTESTANTS} open a page`, () => crowd.each(CONTESTANTS, (each) => crowd.read(each)));
  await note('all pages stay open', () => sleep(1000 * SECONDS.quiet));
  await note('an announcement reaches all', () => announce(scene));

  probe.start();
  for (const pid of siteProcesses(site.pid)) process.kill(pid, 'SIGUSR2');
  await sleep(1000);
  await probe.takeP95();
  await note('idle', () => sleep(1000 * SECONDS.idle));
  const idleMs = (rows.at(-1)!['page p95 ms'] = await probe.takeP95());
  rows.push(await play(scene, 'average', idleMs), await play(scene, 'peak', idleMs));
  await check(scene).catch((error: unknown) => {
    console.log(formatTable(rows));
    throw error;
  });
  const mibs = siteProcesses(site.pid).map((pid) => peakResidentMib(pid).toFixed(0));
  console.log(`At their peaks, the site's processes held ${mibs.join(' and ')} MiB.`);
  return rows;
}

export const contest: Benchmark = {
  description: `${CONTESTANTS} contestants log in, read, run, submit and watch the standings`,
  async run(folder) {
    const { dataDirectory, users } = await setContestStage(folder, CONTESTANTS + 1);
    const [admin, prober, ...logins] = users as [Login, Login, ...Login[]];
    const redis = await RedisServer.start();
    const flags = `--queue ${redis.url} --workers 1 --processes ${process.env.PROCESSES ?? 2} --guest-posts-per-minute 100000`;
    const site = siteDaemon(dataDirectory, flags.split(' '), [
      'env',
      `NODE_OPTIONS=--import=${new URL('stall-watch.js', import.meta.url).href}`,
    ]);
    const worker = recordedWorkerDaemon(redis.url, join(folder, 'cache'), RECORDED_THREADS);
    const database = new Database(join(dataDirectory, 'hakam.sqlite'));
    const url = (): string => site.announced;
    const [crowd, organiser] = [new Crowd(url, logins), new Visitor(url, admin)];
    let probe: PageProbe | undefined;
    try {
      await site.start();
      await worker.start();
      probe = new PageProbe(url(), prober, [
        `/problems/${SLUG}`,
        CONTEST,
        `${CONTEST}/standings`,
        '/submissions',
      ]);
      await probe.ready;
      // In a real contest these are on other machines, so here they get only the time that the site leaves.
      for (const pid of [process.pid, worker.pid]) setPriority(pid, LOWEST_PRIORITY);
      return await measure({ site, worker, database, crowd, organiser, probe });
    } finally {
      await probe?.stop();
      crowd.leave();
      organiser.leave();
      database.close();
      for (const daemon of [worker, site, redis]) await daemon.stop();
    }
  },
};
