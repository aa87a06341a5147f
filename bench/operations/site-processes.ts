import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Benchmark, median, ratio, type Row } from '../measure.ts';
import { cpuMs, residentMib, siteProcesses } from '../processes.ts';
import { CONTEST, setContestStage } from './contest-stage.ts';
import { type Daemon, siteDaemon } from './daemon.ts';
import { SLUG } from './stage.ts';

const CONTESTANTS = 300;
const CONNECTIONS = 32;
const [SECONDS, ROUNDS] = [3, 3];
/** For each process. Until V8 has compiled them, pages cost several times as much. */
const WARM_UP_PAGES = 10_000;
const PAGES = { 'a problem': `/problems/${SLUG}`, 'the standings': `${CONTEST}/standings` };

interface Rates {
  perSecond: number;
  perCpuSecond: number;
}

const sumOver = (site: Daemon, read: (pid: number) => number): number =>
  siteProcesses(site.pid).reduce((sum, pid) => sum + read(pid), 0);

async function wrk(site: Daemon, path: string, cookie: string, seconds: number): Promise<Rates> {
  const flags = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '--timeout', '30s', '-H', `Cookie: ${cookie}`];
  const beforeMs = sumOver(site, cpuMs);
  const { stdout } = await promisify(execFile)('wrk', [...flags, site.announced + path]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`wrk met errors:\n${stdout}`);
  return {
    perSecond: Number(/Requests\/sec: +(\S+)/.exec(stdout)![1]),
    perCpuSecond: (1000 * Number(/(\d+) requests in/.exec(stdout)![1])) / (sumOver(site, cpuMs) - beforeMs),
  };
}

async function compare(one: Daemon, two: Daemon, page: string, path: string, cookie: string): Promise<Row> {
  const [ofOne, ofTwo]: [Rates[], Rates[]] = [[], []];
  for (const site of [one, two]) {
    for (let left = WARM_UP_PAGES * siteProcesses(site.pid).length; left > 0;)
      left -= SECONDS * (await wrk(site, path, cookie, SECONDS)).perSecond;
  }
  for (let round = 0; round < ROUNDS; round++) {
    ofOne.push(await wrk(one, path, cookie, SECONDS));
    ofTwo.push(await wrk(two, path, cookie, SECONDS));
  }
  const middle = (rates: Rates[], name: keyof Rates): number => median(rates.map((each) => each[name]));
  return {
    page,
    'one, a second': middle(ofOne, 'perSecond'),
    'two, a second': middle(ofTwo, 'perSecond'),
    ratio: ratio(middle(ofTwo, 'perSecond'), middle(ofOne, 'perSecond')),
    'one, a CPU second': middle(ofOne, 'perCpuSecond'),
    'two, a CPU second': middle(ofTwo, 'perCpuSecond'),
  };
}

/** With no `--processes`. */
async function reportGrowth(site: Daemon, cookie: string): Promise<void> {
  await sleep(2000);
  const [countBefore, mibBefore] = [siteProcesses(site.pid).length, sumOver(site, residentMib)];
  const startedAt = Date.now();
  await wrk(site, PAGES['a problem'], cookie, 10);
  const grownAt = /"time":"([^"]+)".*Started a reader/.exec(site.output)?.[1];
  const growth = grownAt ? `after ${((Date.parse(grownAt) - startedAt) / 1000).toFixed(1)} s` : 'never';
  console.log(
    `By default the site starts with ${countBefore} process and ${mibBefore.toFixed(0)} MiB. Under wrk, the second ` +
      `answers ${growth}, and ${siteProcesses(site.pid).length} then hold ${sumOver(site, residentMib).toFixed(0)} MiB.`,
  );
}

export const processes: Benchmark = {
  description: 'the pages that one process and two serve to wrk, which runs on the same cores',
  async run(folder) {
    const stage = await setContestStage(folder, CONTESTANTS);
    const { cookie } = stage.users[1]!;
    cpSync(stage.dataDirectory, join(folder, 'copy'), { recursive: true });
    const growing = siteDaemon(stage.dataDirectory);
    const one = siteDaemon(stage.dataDirectory, ['--processes', '1']);
    const two = siteDaemon(join(folder, 'copy'), ['--processes', '2']);
    try {
      await reportGrowth(await growing.start(), cookie);
      await growing.stop('SIGTERM');
      await Promise.all([one.start(), two.start()]);
      const rows = [];
      for (const [page, path] of Object.entries(PAGES))
        rows.push(await compare(one, two, page, path, cookie));
      return rows;
    } finally {
      for (const site of [growing, one, two]) await site.stop();
    }
  },
};
